#pragma once

#include <cstdint>

#include "runtime/host/host.hpp"
#include "runtime/snapshot/memory.hpp"

// The kernel, as a program under a snapshot sees it. A call that would leave a mark on the process,
// or that is not known here, ends the run as declined.

namespace refute::runtime::calls {

/// Points libc's commonest calls straight at the emulation. They would get there anyway, but
/// through a signal, which takes as long as a small program.
void install_shortcuts();

void begin(const Job& job, const memory::Layout& layout);

/// Returns the result, or a negated error number.
long emulate(long number, const long (&arguments)[6]);

std::uintptr_t current_break();

/// Unmaps what the run mapped, and returns the size of its output.
std::uint64_t finish();

}  // namespace refute::runtime::calls
