#pragma once

#include <refute/random.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace refute {

using Line = std::vector<std::string>;  ///< its tokens
using Lines = std::vector<Line>;

struct Solved {
  Lines input;
  Lines answer;
};

/// Turns one input and its answer into another, so it needs no reference and holds at any size.
struct Law {
  std::string_view problem;
  std::string_view claim;
  bool (*apply)(Solved&, Random&);  ///< false if it says nothing of this input
};

std::vector<Law> laws_of(std::string_view problem);

}  // namespace refute
