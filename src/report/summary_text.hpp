#pragma once

#include <string>

#include "report/attempt.hpp"
#include "report/palette.hpp"

namespace refute {

/// What "survived" covers.
std::string describe_summary(const Attempt& attempt, const Palette& style);

}  // namespace refute
