#pragma once

#include <optional>
#include <vector>

#include "shape/generator.hpp"

namespace refute {

/// A way of scaling up the pattern of a small case.
struct Stretch {
  enum class Manner {
    tile,  ///< abc becomes abcabcabc; the copies of a graph are joined end to end
    pump,  ///< abc becomes abbbbbbbc
    hold,  ///< abc becomes aaabbbccc
    glide  ///< 1 4 7 becomes 1 2 3 4 5 6 7
  };

  Manner manner = Manner::tile;
  bool adds_tests = false;  ///< rather than making each test larger
};

/// The ways that suit a shape.
std::vector<Stretch> stretches_of(const Shape& shape);

/// A valid input with the pattern of `small`, whose sizes are `scale` (up to 1) of the largest that
/// they can be together; nothing if the pattern does not survive.
std::optional<Sample> stretched(const Shape& shape, const Case& small, Stretch stretch,
                                double scale);

/// A valid case in which a short part of one array or list has been repeated all through it.
std::optional<Case> flooded(const Shape& shape, const Case& from, std::uint64_t seed);

}  // namespace refute
