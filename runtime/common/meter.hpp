#pragma once

#include "runtime/common/report.hpp"

namespace refute::runtime {

/// Looks at a running process now and then.
class Meter {
 public:
  /// `output` is its stdout, if that is a file. The CPU time that it had used before this run is
  /// not held against it.
  Meter(int pid, int output, const Bounds& bounds, double earlier_seconds = 0);
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;
  ~Meter();

  /// Seconds until the next look is due.
  double nap() const;

  Stop look();

  /// As of the last look.
  double cpu_seconds() const { return cpu_seconds_; }

  std::uint64_t resident_bytes();

 private:
  int pid_;
  int output_;
  const Bounds& bounds_;
  double earlier_seconds_;
  int statm_ = -1;
  double looked_at_;
  double cpu_seconds_ = 0;
  double idle_seconds_ = 0;
};

std::uint64_t size_of_file(int file);

}  // namespace refute::runtime
