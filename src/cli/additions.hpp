#pragma once

#include "cli/arguments.hpp"
#include "problem/scaffold.hpp"

namespace refute {

/// What `new` and `import` share: adds the problem to the user's workspace, and says what was
/// written and what to do next. With `merge`, a problem that is there already gains the tests.
int add_and_report(const Arguments& arguments, NewProblem problem, bool merge);

}  // namespace refute
