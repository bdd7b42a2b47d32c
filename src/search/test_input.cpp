#include "search/test_input.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace refute {

int digits_of(std::string_view text) {
  int longest = 0;
  int run = 0;
  for (const char c : text) {
    run = (run + 1) * static_cast<int>(is_digit(c));
    longest = std::max(longest, run);
  }
  return std::min(longest, Bulk::kMostDigits);
}

Test test_of(Sample input) {
  const int digits = digits_of(input.text);
  return {std::move(input), digits};
}

void release_if_large(std::string& text) {
  if (text.capacity() > std::size_t{32} << 10) std::string().swap(text);
}

}  // namespace refute
