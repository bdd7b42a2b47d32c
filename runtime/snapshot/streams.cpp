#include "runtime/snapshot/streams.hpp"

#include <sys/ioctl.h>

#include <algorithm>
#include <cstring>

#include "runtime/common/system.hpp"
#include "runtime/snapshot/run.hpp"

namespace refute::runtime {

long Streams::pread(int number, char* bytes, std::size_t count, std::size_t offset) const {
  if (!is_open(number)) return -EBADF;
  if (number != STDIN_FILENO) end_run(Stop::declined);
  if (offset >= job_->input_bytes) return 0;
  count = std::min(count, job_->input_bytes - offset);
  std::memcpy(bytes, job_->input + offset, count);
  return static_cast<long>(count);
}

long Streams::read(int number, char* bytes, std::size_t count) {
  const long result = pread(number, bytes, count, position_);
  if (result > 0) position_ += result;
  return result;
}

long Streams::write(int number, const char* bytes, std::size_t count) {
  if (!is_open(number)) return -EBADF;
  if (number == STDIN_FILENO || count > kStreamBytes) end_run(Stop::declined);
  if (number == STDERR_FILENO) {
    job_->errors.append(bytes, count);
    return static_cast<long>(count);
  }
  if (written_ + count > job_->output_room) end_run(Stop::declined);
  std::memcpy(job_->output + written_, bytes, count);
  written_ += count;
  if (job_->bounds.output_bytes > 0 && written_ > job_->bounds.output_bytes) end_run(Stop::output);
  return static_cast<long>(count);
}

long Streams::writev(int number, const iovec* parts, int count) {
  if (!is_open(number)) return -EBADF;
  long total = 0;
  for (int index = 0; index < count; ++index) {
    total += write(number, static_cast<const char*>(parts[index].iov_base), parts[index].iov_len);
  }
  return total;
}

long Streams::lseek(int number, long offset, int origin) {
  if (!is_open(number)) return -EBADF;
  if (number == STDERR_FILENO) return -ESPIPE;
  if (number == STDOUT_FILENO) {
    if (offset != 0 || origin != SEEK_CUR) end_run(Stop::declined);
    return static_cast<long>(written_);
  }
  if (origin == SEEK_CUR) offset += static_cast<long>(position_);
  if (origin == SEEK_END) offset += static_cast<long>(job_->input_bytes);
  if (offset < 0) return -EINVAL;
  position_ = offset;
  return offset;
}

long Streams::fstat(int number, struct stat& status) const {
  if (!is_open(number)) return -EBADF;
  status = {};
  status.st_mode = (number == STDERR_FILENO ? S_IFIFO : S_IFREG) | 0600;
  status.st_blksize = kPage;
  if (number == STDIN_FILENO) status.st_size = static_cast<off_t>(job_->input_bytes);
  if (number == STDOUT_FILENO) status.st_size = static_cast<off_t>(written_);
  status.st_blocks = (status.st_size + 511) / 512;
  return 0;
}

long Streams::ioctl(int number, unsigned request, int* answer) const {
  if (!is_open(number)) return -EBADF;
  if (number != STDIN_FILENO || request != FIONREAD) return -ENOTTY;
  *answer = static_cast<int>(job_->input_bytes - position_);
  return 0;
}

long Streams::close(int number) {
  if (!is_open(number)) return -EBADF;
  closed_[number] = true;
  return 0;
}

}  // namespace refute::runtime
