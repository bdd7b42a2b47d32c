// Runs every input in one process, on a stack of its own, and restores the memory in between.

#include "runtime/snapshot/run.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <ucontext.h>

#include <algorithm>
#include <atomic>
#include <climits>
#include <csignal>
#include <iterator>

#include "runtime/common/procfs.hpp"
#include "runtime/common/system.hpp"
#include "runtime/snapshot/calls.hpp"
#include "runtime/snapshot/memory.hpp"

/// Calls `start` on another stack, and returns when refute_escape is given what it saved.
extern "C" void refute_enter(void (*start)(), void* stack, void** saved);
extern "C" [[noreturn]] void refute_escape(void* saved);

asm(R"(
  .pushsection .text
refute_enter:
  .cfi_startproc
  .cfi_undefined rip
  .irp register, rbx, rbp, r12, r13, r14, r15
  push %\register
  .endr
  mov %rsp, (%rdx)
  mov %rsi, %rsp
  xor %ebp, %ebp
  call *%rdi
  ud2
  .cfi_endproc
refute_escape:
  mov %rdi, %rsp
  cld
  fninit
  pushq $0x1F80
  ldmxcsr (%rsp)
  pop %rax
  .irp register, r15, r14, r13, r12, rbp, rbx
  pop %\register
  .endr
  ret
  .popsection
)");

namespace refute::runtime {
namespace {

/// A run as short as this is timed by the wall clock, and cannot have used much memory.
constexpr double kBriefSeconds = 200e-6;
constexpr std::uint64_t kLibrariesBytes = 4 << 20;  ///< resident in a plain process

memory::Layout layout;
int statm = -1;
alignas(64) char handler_stack[256 << 10];

const Job* job = nullptr;
Report report;
void* saved_stack = nullptr;
std::atomic<bool> in_program = false;
volatile int uninterrupted_depth = 0;

double started_at = 0;
double cpu_at_start = -1;  ///< worked out when first needed, to save most runs a system call
double cpu_last_read = 0;
double brief_seconds_since = 0;   ///< of runs that ended since the CPU clock was read
std::uint64_t carried_bytes = 0;  ///< resident from earlier runs

std::uint64_t resident_bytes() {
  const Resident resident = resident_memory(statm);
  return resident.bytes - resident.shared_bytes;
}

void note_memory() {
  report.memory_bytes = std::max(report.memory_bytes, resident_bytes());
}

/// Pages from earlier runs may or may not have been used again, so near the limit only a new
/// process can tell.
Stop memory_verdict() {
  const std::uint64_t limit = job->bounds.memory_bytes;
  if (report.memory_bytes > limit + carried_bytes) return Stop::memory;
  return report.memory_bytes + kLibrariesBytes > limit ? Stop::declined : Stop::none;
}

void on_tick(int /*signal*/, siginfo_t* /*details*/, void* /*context*/) {
  if (!in_program || uninterrupted_depth > 0) return;
  const Uninterrupted uninterrupted;
  if (now() - started_at < kBriefSeconds) return;
  check_memory();
  if (run_cpu_seconds() > job->bounds.cpu_seconds) end_run(Stop::cpu);
}

void on_fault(int signal, siginfo_t* details, void* context) {
  const Uninterrupted uninterrupted;
  const auto address = reinterpret_cast<std::uintptr_t>(details->si_addr);
  const bool is_write = (static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_ERR] & 2) != 0;
  const bool past_break =
      address / kPage * kPage >= calls::current_break() && address < layout.heap_end;
  if (signal == SIGSEGV && is_write && !past_break && memory::heat(address)) return;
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

/// Keeping pages makes the next large run quick, but they must not crowd it or the machine.
void tidy_memory(bool was_brief) {
  if (!was_brief) carried_bytes = resident_bytes();
  bool release = carried_bytes > job->bounds.memory_bytes / 2;
  if (!release && memory::restore()) {
    carried_bytes = resident_bytes();
    release = carried_bytes > std::min<std::uint64_t>(job->bounds.memory_bytes / 4, 64 << 20);
  }
  if (!release) return;
  memory::release();
  carried_bytes = resident_bytes();
}

}  // namespace

Uninterrupted::Uninterrupted() {
  uninterrupted_depth = uninterrupted_depth + 1;
  std::atomic_signal_fence(std::memory_order_seq_cst);
}

Uninterrupted::~Uninterrupted() {
  std::atomic_signal_fence(std::memory_order_seq_cst);
  uninterrupted_depth = uninterrupted_depth - 1;
}

void end_run(Stop stop, int exit_status, int signal) {
  if (!in_program) give_up();
  in_program.store(false, std::memory_order_relaxed);
  std::atomic_signal_fence(std::memory_order_seq_cst);
  report.stop = stop;
  report.exit_status = exit_status;
  report.signal = signal;
  refute_escape(saved_stack);
}

double run_cpu_seconds() {
  const Uninterrupted uninterrupted;
  const double cpu = read_clock(CLOCK_THREAD_CPUTIME_ID);
  // The run has used no more than its wall time, nor more than earlier runs have left unexplained.
  if (cpu_at_start < 0) {
    cpu_at_start =
        std::min(cpu, std::max(cpu - (now() - started_at), cpu_last_read + brief_seconds_since));
  }
  cpu_last_read = cpu;
  brief_seconds_since = 0;
  return cpu - cpu_at_start;
}

void check_memory() {
  note_memory();
  if (memory_verdict() == Stop::memory) end_run(Stop::memory);
}

void prepare_snapshot() {
  // Blocks on the heap keep their pages from run to run; mapped ones must fault them in again.
  ::mallopt(M_MMAP_THRESHOLD, 32 << 20);
  ::mallopt(M_TRIM_THRESHOLD, INT_MAX);
  calls::install_shortcuts();
  statm = open_to_read("/proc/self/statm");

  const stack_t stack{handler_stack, 0, sizeof handler_stack};
  sys(SYS_sigaltstack, &stack, nullptr);
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP}) handle(signal, on_fault);
  handle(SIGSYS, on_system_call);
  handle(SIGPROF, on_tick);
  const itimerval ticks{{0, 1000}, {0, 1000}};
  sys(SYS_setitimer, ITIMER_PROF, &ticks, nullptr);

  rlimit stack_limit{};
  sys(SYS_prlimit64, 0, RLIMIT_STACK, nullptr, &stack_limit);
  layout = memory::take_snapshot(stack_limit.rlim_cur);
  trap_system_calls();
  carried_bytes = resident_bytes();
  cpu_last_read = read_clock(CLOCK_THREAD_CPUTIME_ID);
}

Report run_by_snapshot(const Job& next) {
  job = &next;
  report = {};
  calls::begin(next, layout);
  cpu_at_start = -1;
  started_at = now();
  const auto start = [] {
    in_program.store(true, std::memory_order_release);
    start_program();
  };
  refute_enter(start, layout.stack_top, &saved_stack);
  uninterrupted_depth = 0;

  report.cpu_seconds = now() - started_at;
  const bool was_brief = report.cpu_seconds < kBriefSeconds;
  if (was_brief) {
    brief_seconds_since += report.cpu_seconds;
  } else {
    report.cpu_seconds = run_cpu_seconds();
    note_memory();
    if (memory_verdict() != Stop::none) report.stop = memory_verdict();
  }
  report.output_bytes = calls::finish();
  tidy_memory(was_brief);
  if (!was_brief) cpu_last_read = read_clock(CLOCK_THREAD_CPUTIME_ID);
  return report;
}

}  // namespace refute::runtime
