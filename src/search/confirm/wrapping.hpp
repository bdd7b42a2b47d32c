#pragma once

#include <cstddef>

#include "search/matchup.hpp"

namespace refute {

// A brute force over `1 << n` subsets answers at once, and wrongly, when that wraps. No sanitizer
// objects to `1 << 31`, nor does Java to any shift.

constexpr std::size_t kIntBits = 31;
constexpr const char* kWrapped = "its 1 << n wraps";

/// Whether a guarded copy of a Java reference objects to a shift. That is exact, and quick.
bool trips_a_shift_guard(const Matchup& matchup, std::string_view input);

/// Whether the reference takes a power of two, and its time falls off a cliff: it answers this
/// input at once, and is slow on one with fewer or smaller values.
bool is_slow_on_less(const Matchup& matchup, const Sample& input);

}  // namespace refute
