#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "refute/random.hpp"
#include "shape/mutator.hpp"

namespace refute {

/// One integer of an input's text, to be moved. Moving it a step shows how a comparison depends on
/// it, and so where its two sides would meet: that finds a constant that no source spells out.
class Knob {
 public:
  /// Nothing if the text has no integer at the place that was drawn.
  static std::optional<Knob> pick(std::string_view text, Random& random);

  std::int64_t value() const { return value_; }

  /// The text with the integer replaced. It may not be valid.
  std::string turned_to(std::int64_t value) const;

  /// The value at which the operands would be equal, if they change at the rate seen between
  /// `before` and `after`, which came with `probed`.
  std::optional<std::int64_t> extrapolate(const Operands& before, std::int64_t probed,
                                          const Operands& after) const;

 private:
  std::string_view head_;
  std::string_view tail_;
  std::int64_t value_ = 0;
};

}  // namespace refute
