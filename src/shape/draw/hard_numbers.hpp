#pragma once

#include "shape/range.hpp"

namespace refute {

/// Up to `count` primes, from the top of the range down.
Values largest_primes(Range range, Value count);

/// The number up to `most` with the most divisors.
Value most_divisible(Value most);

/// How a std::unordered_map comes by its buckets. By default it starts empty and grows.
struct HashTable {
  Value room_per_key = 0;  ///< it reserves this many times the number of keys
  Value buckets = 0;       ///< or it has just so many
  bool grown = false;      ///< and has them only once it is half full
};

/// How many buckets this compiler's std::unordered_map has after reserve(room).
Value buckets_for(Value room);

/// `count` keys that make the table walk its longest chains.
Values colliding_keys(Range range, Value count, HashTable table = {});

/// `count` numbers whose running totals are such keys.
Values colliding_steps(Range range, Value count, HashTable table = {});

}  // namespace refute
