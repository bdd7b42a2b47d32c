#pragma once

#include "refute/input.hpp"

namespace refute::language {

struct Script;

/// Describes an input by a parsed shape.
void interpret(const Script& script, Input& in);

}  // namespace refute::language
