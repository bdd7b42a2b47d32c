#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace refute {

/// 1234567 becomes "1,234,567".
std::string with_commas(std::uint64_t number);

/// "1 test", "2,000 tests", "3 queries".
std::string counted(std::uint64_t number, std::string_view noun);

double megabytes(std::size_t bytes);

/// "0.35 s", or "4 ms".
std::string duration_text(double seconds);

}  // namespace refute
