#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "problem/recipe.hpp"

namespace refute {

struct NamedTest {
  std::string name;  ///< "sample-1", "corpus-3fa9c1d2", "worst-max"
  bool is_sample = false;
  std::string input;
  std::string answer;  ///< empty for an interactive problem
};

/// Gives the samples, the corpus and the worst cases, one at a time, each valid and answered.
/// Says why of each that is left out.
void for_each_test(const Problem& problem, std::uint64_t seed,
                   const std::function<void(const NamedTest&)>& take,
                   const std::function<void(const std::string&)>& warn);

/// The first sample, or else a small input with a reference's answer.
std::optional<StoredTest> example_of(const Recipe& recipe);

}  // namespace refute
