#pragma once

#include <array>

#include "shape/language/syntax.hpp"

namespace refute::language {

/// The values that a reading has reached, and the domains that follow from them.
class State {
 public:
  State(const Script& script, Input& in)
      : slots(script.variables.size()), script_(script), in_(in) {}

  Value number(const Expression& expression) const {
    return saturate(expression.is_constant() ? expression.number : evaluate(expression, slots));
  }

  /// Its quotas last until the next call.
  Domain domain_of(int slot);

  /// Keeps a value, or an array's, as expressions see it.
  void store(int slot, Value value);
  void store(int slot, Values values, Value columns);

  /// Adds a round's cost to a total, and requires that it is within its limit.
  void spend(int total);

  std::vector<Slot> slots;
  std::array<Wide, kMaxTotals> spent{};

 private:
  Value affordable(int slot, const Total& total, Wide left, Range range);

  const Script& script_;
  Input& in_;
  std::vector<Quota> quotas_;
  std::array<Value, kMaxTotals> shares_{};  ///< what the current round may spend of each total
};

}  // namespace refute::language
