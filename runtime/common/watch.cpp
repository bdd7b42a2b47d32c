#include "runtime/common/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <csignal>

#include "runtime/common/meter.hpp"
#include "runtime/common/system.hpp"

namespace refute::runtime {
namespace {

/// Leaves the child unreaped, so that its group's number cannot be given to a stranger.
bool has_ended(const Watched& child) {
  signalfd_siginfo notice;
  sys(SYS_read, child.exits, &notice, sizeof notice);
  siginfo_t ended{};
  sys(SYS_waitid, P_PID, child.pid, &ended, WEXITED | WNOHANG | WNOWAIT);
  return ended.si_pid != 0;
}

long drain(int pipe, Tail& errors) {
  char block[1 << 14];
  const long count = sys(SYS_read, pipe, block, sizeof block);
  if (count > 0) errors.append(block, count);
  return count;
}

Stop wait_for_end(const Watched& child, const Bounds& bounds, Tail& errors) {
  Meter meter(child.pid, child.output, bounds);
  const bool bounded = bounds.cpu_seconds > 0 || bounds.idle_seconds > 0 || bounds.memory_bytes > 0;
  pollfd events[] = {
      {child.exits, POLLIN, 0}, {child.lifeline, POLLIN, 0}, {child.errors, POLLIN, 0}};
  while (true) {
    const double nap = meter.nap();
    if (bounded && nap <= 0) {
      if (const Stop stop = meter.look(); stop != Stop::none) return stop;
      continue;
    }
    timespec timeout{0, static_cast<long>(nap * 1e9)};
    if (sys(SYS_ppoll, events, 3, bounded ? &timeout : nullptr) <= 0) continue;
    if (events[0].revents != 0 && has_ended(child)) return Stop::none;
    if (events[1].revents != 0) return Stop::cancelled;
    if (events[2].revents != 0 && drain(child.errors, errors) == 0) events[2].fd = -1;
  }
}

double seconds_of(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) * 1e-6;
}

}  // namespace

int listen_for_exits() {
  const std::uint64_t signals = 1UL << (SIGCHLD - 1);
  sys(SYS_rt_sigprocmask, SIG_BLOCK, &signals, nullptr, sizeof signals);
  return static_cast<int>(
      sys(SYS_signalfd4, -1, &signals, sizeof signals, SFD_CLOEXEC | SFD_NONBLOCK));
}

Report watch(const Watched& child, const Bounds& bounds, Tail& errors) {
  sys(SYS_fcntl, child.errors, F_SETFL, O_NONBLOCK);
  Report report;
  report.stop = wait_for_end(child, bounds, errors);
  sys(SYS_kill, -child.pid, SIGKILL);
  sys(SYS_kill, child.pid, SIGKILL);

  int status = 0;
  rusage usage{};
  while (sys(SYS_wait4, child.pid, &status, 0, &usage) == -EINTR) {
  }
  // Bounded, since a descendant that left the group may still be writing.
  for (int block = 0; block < 64 && drain(child.errors, errors) > 0; ++block) {
  }
  if (WIFEXITED(status)) report.exit_status = WEXITSTATUS(status);
  if (WIFSIGNALED(status) && report.stop == Stop::none) report.signal = WTERMSIG(status);
  report.cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
  report.memory_bytes = static_cast<std::uint64_t>(usage.ru_maxrss) << 10;
  report.output_bytes = size_of_file(child.output);
  return report;
}

}  // namespace refute::runtime
