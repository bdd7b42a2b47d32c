#pragma once

#include <cstdint>

#include "runtime/common/report.hpp"

namespace refute::runtime {

/// Tells each run's time and memory from those of the process that all runs share. A brief run
/// takes no system call to measure.
class RunMeter {
 public:
  void open();
  void start();

  /// A run as short as this is timed by the wall clock, and cannot have used much memory.
  bool is_brief() const;

  double cpu_seconds();

  /// Looks at resident memory, and returns `memory`, `declined` or `none`.
  Stop judge_memory(std::uint64_t limit);

  std::uint64_t peak_bytes() const { return peak_bytes_; }

  /// Fills in the run's time and memory, and returns whether it was brief.
  bool stop(std::uint64_t memory_limit, Report& report);

  /// Notes what is resident between runs, and returns how much of that could be given back.
  std::uint64_t settle();

  /// Later runs start from this point, and are charged for what it took to get here.
  void charge_all_runs(double seconds, std::uint64_t bytes);

 private:
  std::uint64_t resident_bytes() const;

  int statm_ = -1;
  double started_at_ = 0;
  double cpu_at_start_ = -1;  ///< worked out when first needed
  double cpu_last_read_ = 0;
  double brief_seconds_since_ = 0;  ///< of runs that ended since the CPU clock was read
  double prologue_seconds_ = 0;
  std::uint64_t prologue_bytes_ = 0;
  std::uint64_t carried_bytes_ = 0;  ///< resident from earlier runs
  std::uint64_t peak_bytes_ = 0;
};

}  // namespace refute::runtime
