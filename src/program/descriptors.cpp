#include "program/descriptors.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstring>

namespace refute {

Error system_failure(std::string_view action) {
  return {Blame::environment, fmt::format("cannot {}: {}", action, std::strerror(errno))};
}

Descriptor memory_file() {
  Descriptor file(::memfd_create("refute", MFD_CLOEXEC | MFD_ALLOW_SEALING));
  if (!file) throw system_failure("make a file in memory");
  return file;
}

Descriptor sealed_file(std::string_view bytes) {
  Descriptor file = memory_file();
  if (!write_all(file.get(), bytes)) throw system_failure("write a file in memory");
  // Before Linux 6.7, F_SEAL_WRITE would also refuse a shared mapping that only reads.
  ::fcntl(file.get(), F_ADD_SEALS, F_SEAL_FUTURE_WRITE | F_SEAL_GROW | F_SEAL_SHRINK);
  ::lseek(file.get(), 0, SEEK_SET);
  return file;
}

std::string contents_of(int file, std::size_t most_bytes) {
  struct stat status{};
  if (::fstat(file, &status) != 0) throw system_failure("read a program's output");
  std::string bytes(std::min<std::size_t>(status.st_size, most_bytes), '\0');
  bytes.resize(std::max<ssize_t>(::pread(file, bytes.data(), bytes.size(), 0), 0));
  return bytes;
}

Pipe make_pipe() {
  int ends[2];
  if (::pipe2(ends, O_CLOEXEC) != 0) throw system_failure("make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::pair<Descriptor, Descriptor> message_sockets() {
  int ends[2];
  if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
    throw system_failure("make a pair of sockets");
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool can_read(int descriptor, int milliseconds) {
  pollfd event{descriptor, POLLIN, 0};
  return ::poll(&event, 1, milliseconds) > 0;
}

}  // namespace refute
