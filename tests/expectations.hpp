#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files.hpp"

namespace refute {

/// The message of the error that `action` throws, which must have that blame; empty if it throws
/// none.
template <typename Action>
std::string error_of(const Action& action, Blame blame = Blame::user) {
  try {
    action();
  } catch (const Error& error) {
    EXPECT_EQ(error.blame(), blame) << error.what();
    return error.what();
  }
  return "";
}

/// The number of the first line that holds `text`.
inline int line_with(const fs::path& file, std::string_view text) {
  const std::string source = read_file(file);
  EXPECT_NE(source.find(text), source.npos) << text;
  return 1 + static_cast<int>(std::ranges::count(source.substr(0, source.find(text)), '\n'));
}

}  // namespace refute
