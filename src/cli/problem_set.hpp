#pragma once

#include <span>
#include <vector>

#include "cli/attempts.hpp"

namespace refute {

/// The problems whose solutions a command with no FILE tests.
struct ProblemSet {
  Arguments arguments;  ///< for each problem's search
  std::vector<Recipe> recipes;
};

/// Leaves out, with a warning, problems that have no solution yet. Shards deal the problems among
/// them if there are enough, and otherwise each problem's tests.
ProblemSet select_problem_set(const Arguments& arguments);

/// Prints one of several attempts as it ends: a line if it survived, and otherwise all of it.
void report_one_of_set(const Arguments& arguments, const Attempt& attempt);

/// Prints the total, and returns the exit status.
int report_set(const Arguments& arguments, std::span<const Attempt> attempts);

/// What `hunt` and `fuzz` do: search FILE, or with none, each problem's solution.
int run_searches(const Arguments& arguments, Search search);

}  // namespace refute
