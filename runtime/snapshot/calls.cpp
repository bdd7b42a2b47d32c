#include "runtime/snapshot/calls.hpp"

#include <linux/futex.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "runtime/common/system.hpp"
#include "runtime/snapshot/run.hpp"
#include "runtime/snapshot/streams.hpp"

namespace refute::runtime::calls {
namespace {

constexpr std::size_t kMostMappings = 256;
constexpr std::uintptr_t kLargestBreakStep = 1 << 30;

struct Mapping {
  long address;
  std::size_t bytes;
};

Streams streams;
Mapping mappings[kMostMappings];
std::size_t mapping_count = 0;
std::uintptr_t program_break = 0;
std::uintptr_t heap_end = 0;
std::uintptr_t* libc_break = nullptr;

template <class Type>
Type* pointer(long argument) {
  return reinterpret_cast<Type*>(argument);
}

long move_break(std::uintptr_t wanted) {
  // Memory that is given back would have to come back as zeros.
  if (wanted != 0 && wanted < program_break) end_run(Stop::declined);
  if (wanted != 0 && wanted <= heap_end && wanted - program_break <= kLargestBreakStep)
    program_break = wanted;
  return static_cast<long>(program_break);
}

long map(std::size_t bytes, int protection, int flags, int file, std::size_t offset) {
  const bool anonymous = (flags & MAP_ANONYMOUS) != 0;
  if (!anonymous && !streams.is_open(file)) return -EBADF;
  const bool unusual = (flags & (MAP_FIXED | MAP_FIXED_NOREPLACE | MAP_GROWSDOWN)) != 0 ||
                       (!anonymous && (flags & MAP_SHARED) != 0 && (protection & PROT_WRITE) != 0);
  if (unusual || mapping_count == kMostMappings) end_run(Stop::declined);

  const Uninterrupted uninterrupted;
  const long address = anonymous ? sys(SYS_mmap, 0, bytes, protection, flags, -1, 0)
                                 : sys(SYS_mmap, 0, bytes, PROT_READ | PROT_WRITE,
                                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (address < 0) return address;
  mappings[mapping_count++] = {address, bytes};
  if (!anonymous) {
    streams.pread(file, pointer<char>(address), (bytes + kPage - 1) / kPage * kPage, offset);
    sys(SYS_mprotect, address, bytes, protection);
  }
  return address;
}

Mapping& whole_mapping(long address, std::size_t bytes) {
  for (std::size_t index = 0; index < mapping_count; ++index) {
    if (mappings[index].address == address && mappings[index].bytes == bytes)
      return mappings[index];
  }
  end_run(Stop::declined);
}

long unmap(long address, std::size_t bytes) {
  Mapping& mapping = whole_mapping(address, bytes);
  if (bytes > (1 << 20)) check_memory();
  const Uninterrupted uninterrupted;
  mapping = mappings[--mapping_count];
  return sys(SYS_munmap, address, bytes);
}

long remap(long address, std::size_t bytes, std::size_t new_bytes, int flags) {
  Mapping& mapping = whole_mapping(address, bytes);
  if ((flags & ~MREMAP_MAYMOVE) != 0) end_run(Stop::declined);
  const Uninterrupted uninterrupted;
  const long moved = sys(SYS_mremap, address, bytes, new_bytes, flags);
  if (moved >= 0) mapping = {moved, new_bytes};
  return moved;
}

/// Looking for a file that is not there is common, and leaves no mark.
long open_missing(const char* path, int flags) {
  if ((flags & O_CREAT) == 0 && sys(SYS_faccessat, AT_FDCWD, path, F_OK) == -ENOENT) return -ENOENT;
  end_run(Stop::declined);
}

// The kernel cannot write to a cold page, so each answer below passes through a local.

long get_time(clockid_t clock, timespec& answer) {
  timespec time{};
  if (clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID || clock < 0) {
    const auto nanoseconds = static_cast<long>(run_cpu_seconds() * 1e9);
    time = {nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
  } else if (const long failure = sys(SYS_clock_gettime, clock, &time)) {
    return failure;
  }
  answer = time;
  return 0;
}

long get_random(char* bytes, std::size_t count) {
  char block[256];
  const long result = sys(SYS_getrandom, block, std::min(count, sizeof block), 0);
  if (result > 0) std::memcpy(bytes, block, result);
  return result;
}

long get_system(struct sysinfo& answer) {
  struct sysinfo system{};
  const long result = sys(SYS_sysinfo, &system);
  answer = system;
  return result;
}

/// Raising the stack limit is a habit, and changes nothing: the stack may take all of the memory.
long resource_limit(int resource, const rlimit* wanted, rlimit* answer) {
  rlimit limit{};
  if (resource != RLIMIT_STACK) end_run(Stop::declined);
  sys(SYS_prlimit64, 0, resource, nullptr, &limit);
  if (wanted != nullptr &&
      (wanted->rlim_cur > wanted->rlim_max || wanted->rlim_max > limit.rlim_max)) {
    end_run(Stop::declined);
  }
  if (answer != nullptr) *answer = limit;
  return 0;
}

/// Behaves as the libc function that it replaces.
template <long kNumber>
long shortcut(long first, long second, long third) {
  const long result = emulate(kNumber, {first, second, third});
  if (result >= 0) return result;
  errno = static_cast<int>(-result);
  return -1;
}

long break_shortcut(long wanted, long /*unused*/, long /*unused*/) {
  *libc_break = move_break(wanted);
  if (*libc_break >= static_cast<std::uintptr_t>(wanted)) return 0;
  errno = ENOMEM;
  return -1;
}

/// Overwrites the function's start with a jump, which libc's calls to itself also take.
void redirect(const char* name, long (*replacement)(long, long, long)) {
  unsigned char jump[12] = {0x48, 0xB8, 0, 0, 0,    0,
                            0,    0,    0, 0, 0xFF, 0xE0};  // mov rax, ...; jmp rax
  std::memcpy(jump + 2, static_cast<const void*>(&replacement), 8);
  void* function = library_symbol(name);
  const std::uintptr_t page = reinterpret_cast<std::uintptr_t>(function) / kPage * kPage;
  if (function == nullptr ||
      sys(SYS_mprotect, page, 2 * kPage, PROT_READ | PROT_WRITE | PROT_EXEC) != 0)
    return;
  std::memcpy(function, jump, sizeof jump);
  sys(SYS_mprotect, page, 2 * kPage, PROT_READ | PROT_EXEC);
}

}  // namespace

void install_shortcuts() {
  libc_break = static_cast<std::uintptr_t*>(library_symbol("__curbrk"));
  if (libc_break != nullptr) redirect("brk", break_shortcut);
  redirect("read", shortcut<SYS_read>);
  redirect("write", shortcut<SYS_write>);
  redirect("writev", shortcut<SYS_writev>);
  redirect("lseek", shortcut<SYS_lseek>);
  redirect("fstat64", shortcut<SYS_fstat>);
  redirect("_exit", shortcut<SYS_exit_group>);
}

void begin(const Job& job, const memory::Layout& layout) {
  streams = Streams(job);
  program_break = layout.heap_start;
  heap_end = layout.heap_end;
}

long emulate(long number, const long (&arguments)[6]) {
  const auto [first, second, third, fourth, fifth, sixth] = arguments;
  const int file = static_cast<int>(first);
  switch (number) {
    case SYS_read:
      return streams.read(file, pointer<char>(second), third);
    case SYS_pread64:
      return streams.pread(file, pointer<char>(second), third, fourth);
    case SYS_write:
      return streams.write(file, pointer<char>(second), third);
    case SYS_writev:
      return streams.writev(file, pointer<iovec>(second), static_cast<int>(third));
    case SYS_lseek:
      return streams.lseek(file, second, static_cast<int>(third));
    case SYS_fstat:
      return streams.fstat(file, *pointer<struct stat>(second));
    case SYS_newfstatat:
      if (*pointer<char>(second) != 0) return open_missing(pointer<char>(second), 0);
      return streams.fstat(file, *pointer<struct stat>(third));
    case SYS_ioctl:
      return streams.ioctl(file, static_cast<unsigned>(second), pointer<int>(third));
    case SYS_close:
      return streams.close(file);
    case SYS_openat:
      return open_missing(pointer<char>(second), static_cast<int>(third));
    case SYS_access:
      return open_missing(pointer<char>(first), 0);
    case SYS_brk:
      return move_break(first);
    case SYS_mmap:
      return map(second, static_cast<int>(third), static_cast<int>(fourth), static_cast<int>(fifth),
                 sixth);
    case SYS_munmap:
      return unmap(first, second);
    case SYS_mremap:
      return remap(first, second, third, static_cast<int>(fourth));
    case SYS_clock_gettime:
      return get_time(static_cast<clockid_t>(first), *pointer<timespec>(second));
    case SYS_getrandom:
      return get_random(pointer<char>(first), second);
    case SYS_sysinfo:  // qsort asks
      return get_system(*pointer<struct sysinfo>(first));
    case SYS_prlimit64:
      return resource_limit(static_cast<int>(second), pointer<rlimit>(third),
                            pointer<rlimit>(fourth));
    case SYS_getpid:
    case SYS_gettid:
      return sys(number);
    case SYS_futex:  // one-time initialisation wakes any waiters, and there are none
      if ((second & FUTEX_CMD_MASK) == FUTEX_WAKE) return 0;
      break;
    case SYS_rt_sigprocmask:  // abort's first step
      if (file == SIG_UNBLOCK && third == 0) return 0;
      break;
    case SYS_tgkill:
      if (static_cast<int>(third) == SIGABRT) end_run(Stop::none, 0, SIGABRT);
      break;
    case SYS_exit:
    case SYS_exit_group:
      end_run(Stop::none, file & 0xFF);
    default:
      break;
  }
  end_run(Stop::declined);
}

std::uintptr_t current_break() {
  return program_break;
}

std::uint64_t finish() {
  for (; mapping_count > 0; --mapping_count) {
    sys(SYS_munmap, mappings[mapping_count - 1].address, mappings[mapping_count - 1].bytes);
  }
  return streams.written();
}

}  // namespace refute::runtime::calls
