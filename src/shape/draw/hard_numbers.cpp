#include "shape/draw/hard_numbers.hpp"

#include <array>
#include <unordered_set>

namespace refute {
namespace {

constexpr std::array<Value, 16> kSmallPrimes = {2,  3,  5,  7,  11, 13, 17, 19,
                                                23, 29, 31, 37, 41, 43, 47, 53};

Value power_modulo(Wide base, Value exponent, Value modulus) {
  Wide result = 1;
  for (; exponent > 0; exponent /= 2, base = base * base % modulus) {
    if (exponent % 2 == 1) result = result * base % modulus;
  }
  return static_cast<Value>(result);
}

/// Miller-Rabin, which these bases make exact for 64 bits.
bool is_prime(Value number) {
  if (number < 2) return false;
  for (const Value prime : kSmallPrimes) {
    if (number % prime == 0) return number == prime;
  }
  return std::ranges::all_of(kSmallPrimes, [&](Value base) {
    for (Value exponent = number - 1;; exponent /= 2) {
      const Value power = power_modulo(base, exponent, number);
      if (power != 1) return power == number - 1 && exponent != number - 1;
      if (exponent % 2 == 1) return true;
    }
  });
}

struct Divisible {
  Value divisors = 1;
  Value number = 1;
};

/// Only exponents that never rise from one prime to the next can be best.
Divisible best_multiple(Divisible so_far, std::size_t prime, int most_exponent, Value most) {
  Divisible best = so_far;
  Value number = so_far.number;
  for (int exponent = 1; exponent <= most_exponent && number <= most / kSmallPrimes[prime];
       ++exponent) {
    number *= kSmallPrimes[prime];
    const Divisible found =
        best_multiple({so_far.divisors * (exponent + 1), number}, prime + 1, exponent, most);
    if (found.divisors > best.divisors) best = found;
  }
  return best;
}

}  // namespace

Values largest_primes(Range range, Value count) {
  Values primes;
  for (Value number = range.high;
       number >= std::max<Value>(2, range.low) && std::ssize(primes) < count; --number) {
    if (is_prime(number)) primes.push_back(number);
  }
  return primes;
}

Value most_divisible(Value most) {
  return best_multiple({}, 0, 63, most).number;
}

Values colliding_keys(Range range, Value count) {
  // A table has some number of buckets only while its size is between that and the number before.
  // So fill it up to there, then use multiples of it: as many as fit, over and over.
  struct Attack {
    Value buckets = 1;
    Value fillers = 0;
    Value multiples = 1;
  };
  const Value base = range.clamp(1);
  const auto room = static_cast<Value>(Range{base, range.high}.span());
  Attack best;
  const auto work = [&](const Attack& attack) {
    return Wide{count - attack.fillers} * attack.multiples;
  };
  std::unordered_set<Value> table;
  for (Value size = 0; size < count; ++size) {
    const std::size_t before = table.bucket_count();
    table.insert(size);
    if (table.bucket_count() == before) continue;
    Attack attack{static_cast<Value>(table.bucket_count()), 0, 0};
    attack.multiples = std::min({room / attack.buckets + 1, attack.buckets, count});
    attack.fillers = std::max<Value>(0, size + 1 - attack.multiples);
    if (work(attack) > work(best)) best = attack;
  }
  Values keys;
  for (Value at = 0; at < count; ++at) {
    const Value offset =
        at < best.fillers ? at + 1 : (at - best.fillers) % best.multiples * best.buckets;
    keys.push_back(range.clamp(Wide{base} + offset));
  }
  return keys;
}

}  // namespace refute
