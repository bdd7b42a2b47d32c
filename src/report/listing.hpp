#pragma once

#include <optional>
#include <span>
#include <string>

#include "problem/recipe.hpp"
#include "report/palette.hpp"

namespace refute {

/// A row for each problem, under the workspace that it comes from.
std::string problem_table(std::span<const Recipe> problems, const Palette& style);

struct ProblemPage {
  std::string statement;
  std::string shape;
  std::optional<StoredTest> example;
};

std::string problem_page(const Recipe& recipe, const ProblemPage& page, const Palette& style);

}  // namespace refute
