#pragma once

#include <cstdint>

namespace refute::runtime {

/// Opens a process's folder under /proc.
int open_process(int pid);

struct Status {
  char state = 0;  ///< 'R' for runnable, 'S' for asleep, and so on; 0 if it is gone
  int parent = 0;
};

/// Of the process or thread called `name` in an open folder.
Status status_of(int folder, const char* name);

/// Whether any thread is running, or would be if the machine had a core or its disk free.
bool is_working(int pid);

struct Resident {
  std::uint64_t bytes = 0;
  std::uint64_t shared_bytes = 0;  ///< the part that is mapped from files
};

/// Reads an open `statm` file.
Resident resident_memory(int statm);

/// CPU time used by all of a process's threads.
double cpu_seconds_of(int pid);

}  // namespace refute::runtime
