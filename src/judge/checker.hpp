#pragma once

#include <optional>
#include <string_view>

#include "judge/verdict.hpp"

namespace refute {

/// Decides whether an output is right. Safe to share between threads.
class Checker {
 public:
  virtual ~Checker() = default;

  /// Whether it can rule with no reference's answer.
  virtual bool stands_alone() const = 0;

  /// A checker that fails is the problem's error, never a ruling.
  virtual Ruling check(std::string_view input, std::string_view output,
                       std::optional<std::string_view> answer) const = 0;
};

}  // namespace refute
