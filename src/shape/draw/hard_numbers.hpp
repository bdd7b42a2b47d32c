#pragma once

#include "shape/range.hpp"

namespace refute {

/// Up to `count` primes, from the top of the range down.
Values largest_primes(Range range, Value count);

/// The number up to `most` with the most divisors.
Value most_divisible(Value most);

/// `count` keys that make this compiler's std::unordered_map walk its longest chains.
Values colliding_keys(Range range, Value count);

}  // namespace refute
