#pragma once

#include "runtime/host/host.hpp"

// The run in progress, as the emulated system calls and the signal handlers see it.

namespace refute::runtime {

/// Leaves the program, from any depth and from any handler.
[[noreturn]] void end_run(Stop stop, int exit_status = 0, int signal = 0);

/// The CPU time that this run has used.
double run_cpu_seconds();

/// Looks at resident memory, and may end the run.
void check_memory();

/// While one lives, the timer does not end the run: the runtime is halfway through a change.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

}  // namespace refute::runtime
