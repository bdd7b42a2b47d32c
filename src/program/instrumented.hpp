#pragma once

#include "program/compile.hpp"

namespace refute {

/// Turns a plain compilation into the one for `runnable.build`, and sets what running it needs.
void instrument(Compilation& compilation, Runnable& runnable);

}  // namespace refute
