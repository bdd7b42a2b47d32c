#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runner/diagnosis.hpp"
#include "search/matchup.hpp"

namespace refute {

/// A brute force that was written for small inputs often answers larger ones quickly and wrongly:
/// `1 << n` wraps, or an array overflows. Returns the evidence that this has happened, if any.
std::optional<std::string> doubt_naive(const Matchup& matchup, std::string_view input);

/// Whether the naive reference crashed because a number is too large for its arrays or its types.
bool outgrows_naive(const Matchup& matchup, std::string_view input, const Outcome& crash);

/// "the reason, at line 7"
std::string with_line(const Diagnosis& diagnosis);

}  // namespace refute
