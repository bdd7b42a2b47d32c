#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"
#include "expectations.hpp"
#include "shape/generator.hpp"
#include "shape/shape.hpp"
#include "shape/shrinker.hpp"

namespace refute {

inline Shape shape_of(std::string_view text) {
  return Shape::from_text(text, "shape");
}

inline Shape example_shape(const std::string& name) {
  return Shape::from_text(read_file(fs::path(EXAMPLE_SHAPES) / (name + ".shape")), name);
}

/// Shrinks several unrelated failing inputs of about `size` values, and expects one result.
inline void expect_minimum(const Shape& shape, const std::function<bool(const std::string&)>& fails,
                           const std::string& minimum, int size = 60) {
  constexpr int kStarts = 8;
  Generator generator(shape);
  Sample sample;
  int starts = 0;
  for (int seed = 0; seed < 100'000 && starts < kStarts; ++seed) {
    generator.random(seed, size, sample);
    if (!fails(sample.text)) continue;
    ++starts;
    const Case smallest = shrink(
        shape, shape.parse(sample.text),
        [&](const Case& candidate) { return fails(candidate.text); }, [] { return false; });
    EXPECT_EQ(smallest.text, minimum) << "from\n" << sample.text;
  }
  EXPECT_EQ(starts, kStarts);
}

/// The whitespace-separated integers of a text; other tokens are left out.
inline std::vector<long long> numbers_of(std::string_view text) {
  std::vector<long long> numbers;
  for (std::string_view token; !(token = take_token(text)).empty();) {
    if (token.find_first_not_of("-0123456789") == std::string_view::npos) {
      numbers.push_back(std::stoll(std::string(token)));
    }
  }
  return numbers;
}

}  // namespace refute
