#pragma once

#include <cstddef>
#include <memory>
#include <string>

namespace refute {

struct Tree;

/// A valid input: its canonical text, and the values behind it.
struct Case {
  std::string text;
  std::size_t values = 0;  ///< numbers, words and characters of strings
  std::shared_ptr<const Tree> tree;
};

/// The order of shrinking: fewer values first, then nearer to the simplest values.
bool simpler(const Case& a, const Case& b);

}  // namespace refute
