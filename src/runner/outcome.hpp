#pragma once

#include <atomic>
#include <cstddef>
#include <string>

namespace refute {

struct Limits {
  double cpu_seconds = 2;
  std::size_t memory_bytes = std::size_t{512} << 20;
  std::size_t output_bytes = std::size_t{64} << 20;
  const std::atomic<bool>* cancel = nullptr;  ///< once set, a run is abandoned, as when interrupted

  /// For programs that sleep or wait. Generous, because a busy machine must not fail anyone.
  double wall_seconds() const { return 2 + 5 * cpu_seconds; }
};

enum class Ending {
  finished,  ///< exit status 0
  crashed,   ///< a signal, or another exit status
  time_limit,
  memory_limit,
  output_limit,
  undefined,  ///< a checked build objected
  abandoned,  ///< stopped by an interruption; says nothing about the program
};

/// What one run of a program did.
struct Outcome {
  Ending ending = Ending::finished;
  std::string output;
  std::string errors;  ///< the last few kilobytes of stderr; a plain process always keeps them
  int exit_status = 0;
  int signal = 0;
  bool idle = false;  ///< it ran out of wall time, not CPU time
  double cpu_seconds = 0;
  std::size_t memory_bytes = 0;  ///< peak resident; exact in a plain process only
};

inline Outcome abandoned_outcome() {
  Outcome outcome;
  outcome.ending = Ending::abandoned;
  return outcome;
}

}  // namespace refute
