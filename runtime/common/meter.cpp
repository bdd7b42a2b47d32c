#include "runtime/common/meter.hpp"

#include <sys/stat.h>

#include "runtime/common/procfs.hpp"
#include "runtime/common/system.hpp"

namespace refute::runtime {
namespace {

constexpr double kLongestNap = 0.01;
constexpr double kShortestNap = 0.001;

}  // namespace

Meter::Meter(int pid, int output, const Bounds& bounds, double earlier_seconds)
    : pid_(pid),
      output_(output),
      bounds_(bounds),
      earlier_seconds_(earlier_seconds),
      looked_at_(read_clock(CLOCK_MONOTONIC)) {}

Meter::~Meter() {
  if (statm_ >= 0) sys(SYS_close, statm_);
}

double Meter::nap() const {
  const double left = bounds_.cpu_seconds > 0 ? bounds_.cpu_seconds - cpu_seconds_ : kLongestNap;
  const double step = left > kLongestNap ? kLongestNap : left < kShortestNap ? kShortestNap : left;
  return looked_at_ + step - read_clock(CLOCK_MONOTONIC);
}

Stop Meter::look() {
  const double now = read_clock(CLOCK_MONOTONIC);
  // A long gap means that the machine was suspended or overloaded, not that the child slept.
  const double gap = now - looked_at_ < 10 * kLongestNap ? now - looked_at_ : 10 * kLongestNap;
  looked_at_ = now;
  cpu_seconds_ = cpu_seconds_of(pid_) - earlier_seconds_;
  if (bounds_.idle_seconds > 0 && !is_working(pid_)) idle_seconds_ += gap;

  if (bounds_.memory_bytes > 0 && resident_bytes() > bounds_.memory_bytes) return Stop::memory;
  if (bounds_.output_bytes > 0 && size_of_file(output_) > bounds_.output_bytes) return Stop::output;
  if (bounds_.cpu_seconds > 0 && cpu_seconds_ > bounds_.cpu_seconds) return Stop::cpu;
  return idle_seconds_ > bounds_.idle_seconds ? Stop::idle : Stop::none;
}

std::uint64_t Meter::resident_bytes() {
  if (statm_ < 0) {
    const int process = open_process(pid_);
    statm_ = open_to_read("statm", process);
    sys(SYS_close, process);
  }
  return resident_memory(statm_).bytes;
}

std::uint64_t size_of_file(int file) {
  struct stat status{};
  return sys(SYS_fstat, file, &status) == 0 ? status.st_size : 0;
}

}  // namespace refute::runtime
