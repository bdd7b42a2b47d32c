#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "shape/generator.hpp"

namespace refute {

/// The two things that make an input costly: its size and its magnitude.
struct Bulk {
  static constexpr int kMostDigits = 10;

  std::size_t values = 0;
  int digits = 0;  ///< of its longest number, up to kMostDigits

  bool at_least(const Bulk& other) const {
    return values >= other.values && digits >= other.digits;
  }
};

/// An input that was not generated: a sample, a corpus entry, or one that the user named.
struct KnownInput : Sample {
  std::string origin;
  std::optional<std::string> answer;
  bool answer_is_truth = false;  ///< otherwise it is a cache, which can only raise a suspicion
};

/// An input on its way to the programs. Reuse one: its text keeps its storage.
struct Test : Sample {
  int digits = 0;
  const KnownInput* known = nullptr;

  Bulk bulk() const { return {values, digits}; }
};

int digits_of(std::string_view text);

inline Bulk bulk_of(const Sample& input) {
  return {input.values, digits_of(input.text)};
}

Test test_of(Sample input);

/// Frees a reused string that once held something large, so that memory stays flat.
void release_if_large(std::string& text);

}  // namespace refute
