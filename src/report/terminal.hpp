#pragma once

#include <span>
#include <string>
#include <string_view>

#include "report/text.hpp"
#include "report/trial.hpp"

namespace refute {

/// One line: the verdict, the problem, and how much work it took.
std::string headline(const Trial& trial, const Style& style);

/// The headline, then the finding, the error, or how much was survived.
std::string describe(const Trial& trial, const Style& style);

/// A row of `judge`'s table.
std::string describe(const TestReport& test, const Style& style);

/// How many of several problems survived.
std::string tally(std::span<const Trial> trials, const Style& style);

/// The input, the two outputs with their first difference marked, and how to see it again.
std::string describe_finding(const Trial& trial, const Style& style);

/// What "survived" covers.
std::string describe_summary(const Trial& trial, const Style& style);

}  // namespace refute
