#pragma once

namespace refute {

/// Whether a process can do nothing until it gets input, from least sure to most.
enum class Waiting {
  no,
  probably,  ///< one thread reads, and others sleep that a timer may wake
  surely,
};

/// Looks at a process and its descendants. `pipe` is our descriptor for the pipe that they read.
Waiting waiting_on(int pid, int pipe);

}  // namespace refute
