#pragma once

#include "runtime/common/report.hpp"

namespace refute::runtime {

/// A child that leads its own process group, and the descriptors by which it is watched.
struct Watched {
  int pid = 0;
  int exits = -1;     ///< from listen_for_exits
  int lifeline = -1;  ///< the run is cancelled when this can be read, or is closed
  int output = -1;    ///< its stdout, if that is a file
  int errors = -1;    ///< a pipe from its stderr
};

/// Blocks SIGCHLD, and returns a descriptor that becomes readable instead.
int listen_for_exits();

/// Waits until the child ends or passes a bound, and then kills its group.
Report watch(const Watched& child, const Bounds& bounds, Tail& errors);

}  // namespace refute::runtime
