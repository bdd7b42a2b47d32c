#include "judge/waiting.hpp"

#include <sys/stat.h>
#include <sys/syscall.h>

#include <fstream>
#include <string>

#include "base/files.hpp"

namespace refute {
namespace {

struct Threads {
  int reading = 0;
  int asleep = 0;
  int busy = 0;
};

bool is_same_pipe(const fs::path& theirs, int ours) {
  struct stat first{};
  struct stat second{};
  return ::stat(theirs.c_str(), &first) == 0 && ::fstat(ours, &second) == 0 &&
         first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

void count_threads(int pid, int pipe, Threads& threads) {
  std::error_code gone;
  for (fs::directory_iterator task("/proc/" + std::to_string(pid) + "/task", gone), end;
       task != end; task.increment(gone)) {
    // A blocked thread's system call and its arguments; of any other, "running".
    std::ifstream call(task->path() / "syscall");
    long number = 0;
    unsigned long first_argument = 0;
    if (!(call >> number >> std::hex >> first_argument) || number < 0 ||
        number == SYS_clock_nanosleep) {
      ++threads.busy;
    } else if ((number == SYS_read || number == SYS_readv) &&
               is_same_pipe(task->path() / "fd" / std::to_string(first_argument), pipe)) {
      ++threads.reading;
    } else {
      ++threads.asleep;
    }
    std::ifstream children(task->path() / "children");
    for (int child = 0; children >> child;) count_threads(child, pipe, threads);
  }
}

}  // namespace

Waiting waiting_on(int pid, int pipe) {
  Threads threads;
  count_threads(pid, pipe, threads);
  if (threads.reading == 0 || threads.busy > 0) return Waiting::no;
  return threads.asleep == 0 ? Waiting::surely : Waiting::probably;
}

}  // namespace refute
