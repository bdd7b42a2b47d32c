#include "runtime/snapshot/meter.hpp"

#include <algorithm>

#include "runtime/common/procfs.hpp"
#include "runtime/common/system.hpp"
#include "runtime/host/host.hpp"

namespace refute::runtime {
namespace {

constexpr double kBriefSeconds = 200e-6;
constexpr double kFirstFaultsSeconds = 0.002;       ///< a prologue this short did no real work
constexpr std::uint64_t kLibrariesBytes = 4 << 20;  ///< resident in a plain process

}  // namespace

void RunMeter::open() {
  statm_ = open_to_read("/proc/self/statm");
  settle();
}

void RunMeter::start() {
  cpu_at_start_ = -1;
  peak_bytes_ = 0;
  started_at_ = now();
}

bool RunMeter::is_brief() const {
  return now() - started_at_ < kBriefSeconds;
}

double RunMeter::cpu_seconds() {
  const double cpu = read_clock(CLOCK_THREAD_CPUTIME_ID);
  // The run has used no more than its wall time, nor more than earlier runs have left unexplained.
  if (cpu_at_start_ < 0) {
    cpu_at_start_ =
        std::min(cpu, std::max(cpu - (now() - started_at_), cpu_last_read_ + brief_seconds_since_));
  }
  cpu_last_read_ = cpu;
  brief_seconds_since_ = 0;
  return prologue_seconds_ + cpu - cpu_at_start_;
}

Stop RunMeter::judge_memory(std::uint64_t limit) {
  peak_bytes_ = std::max(peak_bytes_, resident_bytes());
  // Pages from earlier runs may or may not have been used again, so near the limit only a new
  // process can tell.
  if (peak_bytes_ > limit + carried_bytes_) return Stop::memory;
  return peak_bytes_ + kLibrariesBytes > limit ? Stop::declined : Stop::none;
}

bool RunMeter::stop(std::uint64_t memory_limit, Report& report) {
  const double wall_seconds = now() - started_at_;
  if (wall_seconds < kBriefSeconds) {
    brief_seconds_since_ += wall_seconds;
    report.cpu_seconds = prologue_seconds_ + wall_seconds;
    return true;
  }
  report.cpu_seconds = cpu_seconds();
  if (const Stop stop = judge_memory(memory_limit); stop != Stop::none) report.stop = stop;
  report.memory_bytes = peak_bytes_;
  return false;
}

std::uint64_t RunMeter::settle() {
  const std::uint64_t resident = resident_bytes();
  carried_bytes_ = resident - std::min(resident, prologue_bytes_);
  cpu_last_read_ = read_clock(CLOCK_THREAD_CPUTIME_ID);
  brief_seconds_since_ = 0;
  return carried_bytes_;
}

void RunMeter::charge_all_runs(double seconds, std::uint64_t bytes) {
  prologue_seconds_ = seconds > kFirstFaultsSeconds ? seconds : 0;
  prologue_bytes_ = bytes;
  settle();
  start();
}

/// The runtime's copy of what the prologue wrote is not the program's.
std::uint64_t RunMeter::resident_bytes() const {
  const Resident resident = resident_memory(statm_);
  return resident.bytes - std::min(resident.bytes, resident.shared_bytes + prologue_bytes_);
}

}  // namespace refute::runtime
