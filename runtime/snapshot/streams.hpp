#pragma once

#include <sys/stat.h>
#include <sys/uio.h>

#include <cstddef>

#include "runtime/host/host.hpp"

namespace refute::runtime {

/// Descriptors 0 to 2 in shared memory. As in a plain process, they look like two files and a pipe.
/// Each call returns what the system call of that name would.
class Streams {
 public:
  Streams() = default;
  explicit Streams(const Job& job) : job_(&job) {}

  long read(int number, char* bytes, std::size_t count);
  long write(int number, const char* bytes, std::size_t count);
  long writev(int number, const iovec* parts, int count);
  long lseek(int number, long offset, int origin);
  long fstat(int number, struct stat& status) const;
  long ioctl(int number, unsigned request, int* answer) const;
  long close(int number);

  /// Copies input without moving its position, as a mapping does.
  long pread(int number, char* bytes, std::size_t count, std::size_t offset) const;

  bool is_open(int number) const { return number >= 0 && number < 3 && !closed_[number]; }
  std::size_t written() const { return written_; }

 private:
  const Job* job_ = nullptr;
  std::size_t position_ = 0;
  std::size_t written_ = 0;
  bool closed_[3] = {};
};

}  // namespace refute::runtime
