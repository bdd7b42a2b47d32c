#include "search/guided/extrapolation.hpp"

#include <fmt/core.h>

#include <cmath>
#include <vector>

#include "base/text.hpp"

namespace refute {

std::optional<Knob> Knob::pick(std::string_view text, Random& random) {
  const std::vector<std::string_view> tokens = tokens_of(text);
  if (tokens.empty()) return std::nullopt;

  const std::string_view token = random.pick(tokens);
  const auto value = number_in<std::int64_t>(token);
  if (!value || *value == INT64_MIN || *value == INT64_MAX) return std::nullopt;
  Knob knob;
  knob.value_ = *value;
  knob.head_ = {text.begin(), token.begin()};
  knob.tail_ = {token.end(), text.end()};
  return knob;
}

std::string Knob::turned_to(std::int64_t value) const {
  return fmt::format("{}{}{}", head_, value, tail_);
}

std::optional<std::int64_t> Knob::extrapolate(const Operands& before, std::int64_t probed,
                                              const Operands& after) const {
  const auto gap = [](const Operands& operands) {
    return static_cast<long double>(operands.right) - operands.left;
  };
  if (gap(before) == gap(after)) return std::nullopt;
  const long double step = static_cast<long double>(probed) - value_;
  const long double target = value_ + step * gap(before) / (gap(before) - gap(after));
  if (std::abs(target) > 9e18L) return std::nullopt;
  return std::llround(target);
}

}  // namespace refute
