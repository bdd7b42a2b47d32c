#pragma once

#include <rapidcheck.h>

#include <algorithm>
#include <cstdint>
#include <ostream>

#include "refute/random.hpp"
#include "shape/generator.hpp"
#include "shape/shrinker.hpp"

namespace refute {

/// How RapidCheck prints a counterexample.
inline void showValue(const Case& input, std::ostream& out) {  // NOLINT(*-identifier-naming)
  out << input.text;
}

/// A RapidCheck generator of valid inputs, which shrink by refute's passes and stay valid.
/// They have up to about `most_values` values, a bound that grows with RapidCheck's size.
///
///     rc::check([&] {
///       const refute::Case input = *refute::gen(shape);
///       RC_ASSERT(fast(input.text) == slow(input.text));
///     });
inline rc::Gen<Case> gen(const Shape& shape, std::uint64_t most_values = 100) {
  const auto shrinks = [shape](const Case& from) {
    // All the candidates are held at once, so a large case gets fewer.
    constexpr std::size_t kValuesHeld = 1'000'000;
    const auto limit = std::clamp<std::size_t>(kValuesHeld / (from.values + 1), 40, 4000);
    return rc::seq::fromContainer(simpler_cases(shape, from, limit));
  };
  return [shape, most_values, shrinks](const rc::Random& source, int size) {
    Random random(rc::Random(source).next());
    const std::uint64_t most = most_values * std::min(size, rc::kNominalSize) / rc::kNominalSize;
    const auto values = static_cast<std::int64_t>(1 + random.log_up_to(most));
    const std::uint64_t magnitude = random.one_in(2) ? UINT64_MAX : 2 + random.log_up_to(4096);
    Sample sample;
    Generator(shape).random(random.next(), values, sample, magnitude);
    return rc::shrinkable::shrinkRecur(shape.parse(sample.text, Strictness::exact), shrinks);
  };
}

}  // namespace refute
