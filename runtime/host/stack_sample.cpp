#include "runtime/host/stack_sample.hpp"

#include <sys/time.h>

#include <csignal>

#include "runtime/common/system.hpp"
#include "runtime/host/host.hpp"

namespace refute::runtime {
namespace {

int (*walk_stack)(void**, int) = nullptr;

void on_tick(int /*signal*/) {
  void* frames[StackSample::kFrames];
  const int count = walk_stack(frames, StackSample::kFrames);
  StackSample sample{};
  int kept = 0;
  for (int index = 0; index < count; ++index) {
    // A return address may already belong to the next line. The libraries lie above 4 GB.
    const auto address = reinterpret_cast<std::uintptr_t>(frames[index]) - 1;
    if (address <= UINT32_MAX) sample.frames[kept++] = static_cast<std::uint32_t>(address);
  }
  sys(SYS_write, kStackSamples, &sample, sizeof sample);
}

}  // namespace

void sample_stacks() {
  // The first call loads the unwinder, which a handler could not.
  walk_stack = reinterpret_cast<decltype(walk_stack)>(library_symbol("backtrace"));
  void* frame = nullptr;
  walk_stack(&frame, 1);

  struct sigaction action{};
  action.sa_handler = on_tick;
  action.sa_flags = SA_RESTART | SA_ONSTACK;
  ::sigaction(SIGPROF, &action, nullptr);
  const itimerval every_millisecond{{0, 1000}, {0, 1000}};
  sys(SYS_setitimer, ITIMER_PROF, &every_millisecond, nullptr);
}

}  // namespace refute::runtime
