#pragma once

#include <span>
#include <string>
#include <string_view>

#include "report/attempt.hpp"
#include "report/text.hpp"

namespace refute {

/// One line: the verdict, the problem, and how much work it took.
std::string headline(const Attempt& attempt, const Palette& style);

/// The headline, then the finding, the error, or how much was survived.
std::string describe(const Attempt& attempt, const Palette& style);

/// A row of `judge`'s table.
std::string describe(const TestReport& test, const Palette& style);

/// How many of several problems survived.
std::string tally(std::span<const Attempt> attempts, const Palette& style);

/// The input, the two outputs with their first difference marked, and how to see it again.
std::string describe_finding(const Attempt& attempt, const Palette& style);

/// "the limit is 2 s", or with a language's allowance "the limit is 8 s in this language".
std::string time_limit_text(const Attempt& attempt);

/// What "survived" covers.
std::string describe_summary(const Attempt& attempt, const Palette& style);

}  // namespace refute
