#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "base/text.hpp"
#include "shape/generator.hpp"
#include "shape/shape.hpp"

namespace refute {

inline Shape shape_of(std::string_view text) {
  return Shape::from_text(text, "shape");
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

/// The message of the error that `action` throws; empty if it throws none.
template <typename Action>
std::string error_of(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace refute
