#pragma once

#include "cli/arguments.hpp"

namespace refute {

/// Hunts, and hunts again whenever the program or a part of its problem is saved, until Ctrl-C.
int watch(const Arguments& arguments);

}  // namespace refute
