#include "search/test_input.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace refute {
namespace {

/// A number is one value, and a string is one for each character, as in a shape.
std::size_t count_values(std::string_view text) {
  constexpr std::size_t kLongestNumber = 20;
  std::size_t values = 0;
  for (auto token = take_token(text); !token.empty(); token = take_token(text)) {
    const bool is_number = token.size() <= kLongestNumber && looks_numeric(token);
    values += is_number ? 1 : token.size();
  }
  return values;
}

}  // namespace

int digits_of(std::string_view text) {
  int longest = 0;
  int run = 0;
  for (const char c : text) {
    run = (run + 1) * static_cast<int>(is_digit(c));
    longest = std::max(longest, run);
  }
  return std::min(longest, Bulk::kMostDigits);
}

Bulk bulk_of(const Problem& problem, std::string_view text) {
  return {problem.shape ? problem.shape->parse(text).values : count_values(text), digits_of(text)};
}

Test test_of(std::string text, std::size_t values) {
  Test test;
  test.text = std::move(text);
  test.values = values;
  test.digits = digits_of(test.text);
  return test;
}

void release_if_large(std::string& text) {
  if (text.capacity() > std::size_t{32} << 10) std::string().swap(text);
}

}  // namespace refute
