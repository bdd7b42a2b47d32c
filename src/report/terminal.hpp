#pragma once

#include <span>
#include <string>
#include <string_view>

#include "report/attempt.hpp"
#include "report/palette.hpp"

namespace refute {

/// One line: the verdict, the problem, and how much work it took.
std::string headline(const Attempt& attempt, const Palette& style);

/// The headline, then the finding, the error, or how much was survived.
std::string describe(const Attempt& attempt, const Palette& style);

/// A row of `judge`'s table.
std::string describe(const TestReport& test, const Palette& style);

/// How many of several problems survived.
std::string describe_total(std::span<const Attempt> attempts, const Palette& style);

}  // namespace refute
