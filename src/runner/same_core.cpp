#include "runner/same_core.hpp"

#include <utility>

#include "base/stopwatch.hpp"

namespace refute {
namespace {

constexpr double kSecondsBetweenMoves = 0.005;

}  // namespace

void SameCore::hold() {
  const int core = ::sched_getcpu();
  if (core < 0 || core >= CPU_SETSIZE || ::sched_getaffinity(0, sizeof allowed_, &allowed_) != 0)
    return;
  cpu_set_t only;
  CPU_ZERO(&only);
  CPU_SET(core, &only);
  if (std::exchange(host_core_, core) != core) ::sched_setaffinity(host_pid_, sizeof only, &only);

  thread_local Stopwatch since_free;
  if (since_free.seconds() > kSecondsBetweenMoves) {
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
