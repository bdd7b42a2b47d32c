#include "runner/same_core.hpp"

#include <array>
#include <atomic>
#include <thread>
#include <utility>

#include "base/stopwatch.hpp"

namespace refute {
namespace {

constexpr double kSecondsBetweenMoves = 0.005;
constexpr double kClaimSeconds = 0.01;

/// Which thread last ran a batch on a core, and when.
struct alignas(64) Claim {
  std::atomic<std::thread::id> thread;
  std::atomic<double> until = 0;
};

/// The scheduler cannot part two workers that are held most of the time, so the one that finds
/// another on its core moves to a core that none has used of late.
int claim_core(int core, const cpu_set_t& allowed) {
  static std::array<Claim, CPU_SETSIZE> claims;
  static const Stopwatch clock;
  const double now = clock.seconds();
  const auto is_free = [&](int other) {
    return claims[other].until < now || claims[other].thread == std::this_thread::get_id();
  };
  for (int other = 0, left = is_free(core) ? 0 : CPU_COUNT(&allowed); left > 0; ++other) {
    if (!CPU_ISSET(other, &allowed)) continue;
    --left;
    if (!is_free(other)) continue;
    core = other;
    break;
  }
  claims[core].thread = std::this_thread::get_id();
  claims[core].until = now + kClaimSeconds;
  return core;
}

}  // namespace

void SameCore::hold() {
  const int present = ::sched_getcpu();
  if (present < 0 || present >= CPU_SETSIZE ||
      ::sched_getaffinity(0, sizeof allowed_, &allowed_) != 0)
    return;
  const int core = claim_core(present, allowed_);
  cpu_set_t only;
  CPU_ZERO(&only);
  CPU_SET(core, &only);
  if (std::exchange(host_core_, core) != core) ::sched_setaffinity(host_pid_, sizeof only, &only);

  thread_local Stopwatch since_free;
  if (core == present && since_free.seconds() > kSecondsBetweenMoves) {
    since_free = {};
  } else {
    thread_is_held_ = ::sched_setaffinity(0, sizeof only, &only) == 0;
  }
}

void SameCore::release_thread() {
  if (std::exchange(thread_is_held_, false)) ::sched_setaffinity(0, sizeof allowed_, &allowed_);
}

void SameCore::release_host() {
  if (std::exchange(host_core_, -1) >= 0)
    ::sched_setaffinity(host_pid_, sizeof allowed_, &allowed_);
}

}  // namespace refute
