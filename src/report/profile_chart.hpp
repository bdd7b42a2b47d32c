#pragma once

#include <string>
#include <string_view>

#include "search/profile/profile.hpp"

namespace refute {

/// Text that stays text in HTML, between tags or quotes.
std::string html_text(std::string_view text);

/// An SVG of time against size, on logarithmic axes, with the limit and the slowest input drawn in.
/// The curve must have points.
std::string growth_chart(const ProfileResult& profile);

}  // namespace refute
