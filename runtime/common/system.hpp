#pragma once

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <ctime>

// System calls that bypass libc. The runtime shares a process with a user's program, whose globals
// may be named `read`, `kill` or `time`, and whose errno is not ours to change.

namespace refute::runtime {

constexpr std::size_t kPage = 4096;

constexpr std::uintptr_t page_after(std::uintptr_t address) {
  return (address + kPage - 1) / kPage * kPage;
}

#ifdef __x86_64__
extern "C" long refute_system_call(long number, long, long, long, long, long, long);

/// The address after the runtime's only `syscall` instruction, by which a filter can tell it.
extern "C" const char refute_system_call_end[];

/// Ends a signal handler through that same instruction.
extern "C" void refute_signal_return();
#else
inline long refute_system_call(long number, long a, long b, long c, long d, long e, long f) {
  const long result = ::syscall(number, a, b, c, d, e, f);
  return result == -1 ? -errno : result;
}
#endif

/// Returns the result, or a negated error number.
template <class A = long, class B = long, class C = long, class D = long, class E = long,
          class F = long>
long sys(long number, A a = 0, B b = 0, C c = 0, D d = 0, E e = 0, F f = 0) {
  return refute_system_call(number, (long)a, (long)b, (long)c, (long)d, (long)e, (long)f);
}

inline double seconds_of(const timespec& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

inline double read_clock(clockid_t clock) {
  timespec time{};
  sys(SYS_clock_gettime, clock, &time);
  return seconds_of(time);
}

inline int open_to_read(const char* path, int folder = AT_FDCWD) {
  return static_cast<int>(sys(SYS_openat, folder, path, O_RDONLY | O_CLOEXEC));
}

[[noreturn]] inline void leave(int status) {
  sys(SYS_exit_group, status);
  __builtin_unreachable();
}

/// Calls `visit` with each name in an open folder, but for `.` and `..`.
template <class Visit>
void for_each_name(int folder, const Visit& visit) {
  struct Entry {
    std::uint64_t inode;
    std::uint64_t next;
    std::uint16_t length;
    std::uint8_t type;
    char name[5];
  };
  alignas(Entry) char block[2048];
  sys(SYS_lseek, folder, 0, SEEK_SET);
  for (long size = 0; (size = sys(SYS_getdents64, folder, block, sizeof block)) > 0;) {
    for (long at = 0; at < size; at += reinterpret_cast<Entry*>(block + at)->length) {
      const char* name = block + at + offsetof(Entry, name);
      const bool dots = name[0] == '.' && (name[1] == 0 || (name[1] == '.' && name[2] == 0));
      if (!dots) visit(name);
    }
  }
}

/// Reads a number in base 10 or 16, and steps over the character after it.
inline std::uint64_t take_number(const char*& text, unsigned base = 10) {
  std::uint64_t number = 0;
  for (;; ++text) {
    if (*text >= '0' && *text <= '9') {
      number = number * base + (*text - '0');
    } else if (base == 16 && *text >= 'a' && *text <= 'f') {
      number = number * base + (*text - 'a' + 10);
    } else {
      break;
    }
  }
  if (*text != 0) ++text;
  return number;
}

}  // namespace refute::runtime
