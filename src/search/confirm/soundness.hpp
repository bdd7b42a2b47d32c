#pragma once

#include <optional>
#include <string>

#include "search/matchup.hpp"

namespace refute {

/// Any brute force should cope with an input that is below both of these.
constexpr Bulk kHumbleBulk{.values = 12, .digits = 5};

/// Whether it is short, and has no number that could count many things.
bool is_humble(const Sample& input);

/// A brute force that was written for small inputs often answers larger ones quickly and wrongly:
/// `1 << n` wraps, an array overflows, or a number does not fit its variable. Returns the evidence
/// that this has happened, if any.
std::optional<std::string> doubt_naive(const Matchup& matchup, const Sample& input);

/// The one kind of that evidence which is quick to get, and points at a length.
bool java_shift_wraps(const Matchup& matchup, std::string_view input);

/// Whether the naive reference crashed because a number is too large for its arrays or its types.
bool outgrows_naive(const Matchup& matchup, const Sample& input, const Outcome& crash);

}  // namespace refute
