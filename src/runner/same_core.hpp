#pragma once

#include <sched.h>

namespace refute {

/// Keeps a host on the core of the thread that waits for it. The two never run at once, and waking
/// a sleeping core costs more than a batch of small runs.
///
/// Nothing stays pinned: the host follows the thread, the thread is held only while it waits, and
/// now and then the scheduler is left to move it to a better core.
class SameCore {
 public:
  explicit SameCore(int host_pid) : host_pid_(host_pid) {}

  /// Before waking the host.
  void hold();

  /// After its answer.
  void release_thread();

  /// When a batch turns out to be long, and should run wherever there is room.
  void release_host();

 private:
  int host_pid_;
  int host_core_ = -1;
  bool thread_is_held_ = false;
  cpu_set_t allowed_{};
};

}  // namespace refute
