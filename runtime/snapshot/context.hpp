#pragma once

/// Calls `start` on another stack, and returns when refute_escape is given what it saved.
extern "C" void refute_enter(void (*start)(), void* stack, void** saved);

/// Also puts the floating-point modes back as a new process has them.
extern "C" [[noreturn]] void refute_escape(void* saved);

namespace refute::runtime {

bool has_default_float_modes();

}  // namespace refute::runtime
