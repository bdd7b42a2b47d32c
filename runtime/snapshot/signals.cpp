// Everything by which the kernel hands control back to the runtime.

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/time.h>
#include <ucontext.h>

#include <csignal>
#include <iterator>

#include "runtime/common/system.hpp"
#include "runtime/snapshot/calls.hpp"
#include "runtime/snapshot/memory.hpp"
#include "runtime/snapshot/run.hpp"

namespace refute::runtime {
namespace {

alignas(64) char handler_stack[256 << 10];

void on_tick(int /*signal*/, siginfo_t* /*details*/, void* /*context*/) {
  check_limits();
}

void on_fault(int signal, siginfo_t* details, void* context) {
  const Uninterrupted uninterrupted;
  const auto address = reinterpret_cast<std::uintptr_t>(details->si_addr);
  const bool is_write = (static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_ERR] & 2) != 0;
  if (signal == SIGSEGV && is_write && !calls::is_past_break(address) && memory::heat(address))
    return;
  end_run(Stop::none, 0, signal);
}

void on_system_call(int /*signal*/, siginfo_t* details, void* context) {
  greg_t* registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
  registers[REG_RAX] = calls::emulate(details->si_syscall,
                                      {registers[REG_RDI], registers[REG_RSI], registers[REG_RDX],
                                       registers[REG_R10], registers[REG_R8], registers[REG_R9]});
}

/// Handlers block nothing, so that a run can be left from inside one.
void handle(int signal, void (*handler)(int, siginfo_t*, void*)) {
  constexpr unsigned long kHasRestorer = 0x04000000;
  const struct {
    void (*handler)(int, siginfo_t*, void*);
    unsigned long flags;
    void (*restorer)();
    std::uint64_t mask;
  } action{handler, SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART | kHasRestorer,
           refute_signal_return, 0};
  sys(SYS_rt_sigaction, signal, &action, nullptr, sizeof action.mask);
}

/// Turns every system call but the runtime's own into a signal.
void trap_system_calls() {
  const auto own = reinterpret_cast<std::uintptr_t>(refute_system_call_end);
  constexpr unsigned kAddress = offsetof(seccomp_data, instruction_pointer);
  sock_filter steps[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, kAddress),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(own), 0, 3),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, kAddress + 4),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(own >> 32), 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP),
  };
  const sock_fprog filter{std::size(steps), steps};
  if (sys(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) != 0)
    give_up();
}

}  // namespace

void take_over_signals() {
  const stack_t stack{handler_stack, 0, sizeof handler_stack};
  sys(SYS_sigaltstack, &stack, nullptr);
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP}) handle(signal, on_fault);
  handle(SIGSYS, on_system_call);
  handle(SIGPROF, on_tick);
  const itimerval ticks{{0, 1000}, {0, 1000}};
  sys(SYS_setitimer, ITIMER_PROF, &ticks, nullptr);
  trap_system_calls();
}

}  // namespace refute::runtime
