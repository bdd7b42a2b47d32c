#include <ucontext.h>

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <initializer_list>

#include "runtime/common/system.hpp"
#include "runtime/host/host.hpp"

namespace refute::runtime {
namespace {

constexpr int kMostFrames = 48;

int (*libc_backtrace)(void**, int) = nullptr;
alignas(16) char trace_stack[128 << 10];

void print_frame(int index, std::uintptr_t address) {
  char line[48];
  sys(SYS_write, STDERR_FILENO, line,
      std::snprintf(line, sizeof line, "#%d %#lx\n", index, address));
}

/// Prints only the frames in the executable, which lies below the libraries.
void on_crash(int signal, siginfo_t* /*details*/, [[maybe_unused]] void* context) {
  constexpr std::uintptr_t kLibraries = std::uintptr_t{1} << 32;
  sys(SYS_write, STDERR_FILENO, "\n", 1);
  int printed = 0;
#ifdef __x86_64__
  // First, since a smashed stack may be impossible to walk.
  const std::uintptr_t fault = static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP];
  if (fault < kLibraries) print_frame(printed++, fault);
#endif
  void* frames[kMostFrames];
  const int count = libc_backtrace(frames, kMostFrames);
  for (int index = 0; index < count && printed < 12; ++index) {
    // A return address may already belong to the next line.
    const auto address = reinterpret_cast<std::uintptr_t>(frames[index]) - 1;
    if (address < kLibraries) print_frame(printed++, address);
  }
  sys(SYS_kill, sys(SYS_getpid), signal);
}

}  // namespace

void trace_crashes() {
  // The first call loads the unwinder, which a handler on a damaged heap could not.
  libc_backtrace = reinterpret_cast<decltype(libc_backtrace)>(library_symbol("backtrace"));
  void* frame = nullptr;
  libc_backtrace(&frame, 1);

  const stack_t stack{trace_stack, 0, sizeof trace_stack};
  sys(SYS_sigaltstack, &stack, nullptr);
  struct sigaction action{};
  action.sa_sigaction = on_crash;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
    ::sigaction(signal, &action, nullptr);
}

}  // namespace refute::runtime
