#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/palette.hpp"

namespace refute {

/// The printable lines that stand for a text: all of a short one, and of a long one its start, its
/// end and the surroundings of `mark`, a token within it, which is coloured.
std::vector<std::string> excerpt(std::string_view text, const Palette& style,
                                 std::string_view mark = {});

/// Lines under a label, the first beside it:
///
///     input       2
///                 1 1
std::string labelled(std::string_view label, const std::vector<std::string>& lines,
                     const Palette& style);

}  // namespace refute
