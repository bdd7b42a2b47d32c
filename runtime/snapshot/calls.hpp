#pragma once

#include <cstdint>

#include "runtime/host/host.hpp"

// The kernel, as a program under a snapshot sees it. A call that would leave a mark on the process,
// or that is not known here, ends the run as declined.

namespace refute::runtime::calls {

/// Points libc's commonest calls straight at the emulation. They would get there anyway, but
/// through a signal, which takes as long as a small program.
void install_shortcuts();

void set_heap(std::uintptr_t start, std::uintptr_t end);

void begin(const Job& job);

/// Whether every call of this run so far would be the same in any run, and could be skipped.
bool is_in_prologue();

/// Makes the present break and mappings those that each run begins with.
void keep_prologue();

/// Returns the result, or a negated error number.
long emulate(long number, const long (&arguments)[6]);

/// In a real process, there would be nothing at such an address.
bool is_past_break(std::uintptr_t address);

/// Unmaps what the run mapped, and returns the size of its output.
std::uint64_t finish();

}  // namespace refute::runtime::calls
