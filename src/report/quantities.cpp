#include "report/quantities.hpp"

#include <fmt/core.h>

namespace refute {

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view noun) {
  if (number == 1) return fmt::format("1 {}", noun);
  const bool ies = noun.ends_with('y');
  return fmt::format("{} {}{}", with_commas(number), noun.substr(0, noun.size() - (ies ? 1 : 0)),
                     ies ? "ies" : "s");
}

double megabytes(std::size_t bytes) {
  return static_cast<double>(bytes) / (1 << 20);
}

std::string duration_text(double seconds) {
  if (seconds < 0.0995) return fmt::format("{:.2g} ms", 1000 * seconds);
  return fmt::format("{:.2f} s", seconds);
}

}  // namespace refute
