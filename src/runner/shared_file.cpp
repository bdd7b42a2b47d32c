#include "runner/shared_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include <cstring>

#include "program/descriptors.hpp"

namespace refute {
namespace {

constexpr std::size_t kMappedStreamBytes = 256 << 10;
constexpr std::size_t kKeptOutputBytes = 16 << 20;

}  // namespace

SharedFile::SharedFile() : file_(memory_file()) {
  if (::ftruncate(file_.get(), runtime::kSharedBytes) != 0)
    throw system_failure("make shared memory");
  // If a host could shorten the file, reading the mapping would kill refute.
  ::fcntl(file_.get(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL);
  void* mapping =
      ::mmap(nullptr, runtime::kSharedBytes, PROT_READ | PROT_WRITE, MAP_SHARED, file_.get(), 0);
  if (mapping == MAP_FAILED) throw system_failure("map shared memory");
  bytes_ = static_cast<char*>(mapping);
}

SharedFile::~SharedFile() {
  ::munmap(bytes_, runtime::kSharedBytes);
}

runtime::Results& SharedFile::results() const {
  return *reinterpret_cast<runtime::Results*>(bytes_ + runtime::kResultsAt);
}

const runtime::Coverage& SharedFile::coverage() const {
  return *reinterpret_cast<const runtime::Coverage*>(bytes_ + runtime::kCoverageAt);
}

void SharedFile::put_input(std::size_t offset, std::string_view input) {
  const std::size_t at = runtime::kInputsAt + offset;
  if (offset + input.size() <= kMappedStreamBytes) {
    input.copy(bytes_ + at, input.size());
  } else if (::pwrite(file_.get(), input.data(), input.size(), static_cast<off_t>(at)) !=
             std::ssize(input)) {
    throw system_failure("write an input to shared memory");
  }
}

void SharedFile::get_output(std::size_t offset, std::size_t bytes, std::string& output) const {
  const std::size_t at = runtime::kOutputsAt + offset;
  // Otherwise each outcome of a batch would in time hold on to the largest output.
  if (output.capacity() > kMappedStreamBytes / 4 + 2 * bytes) std::string().swap(output);
  if (offset + bytes <= kMappedStreamBytes) {
    output.assign(bytes_ + at, bytes);
    return;
  }
  output.resize(bytes);
  if (::pread(file_.get(), output.data(), bytes, static_cast<off_t>(at)) != std::ssize(output)) {
    throw system_failure("read an output from shared memory");
  }
}

void SharedFile::trim_outputs(std::size_t used_bytes) {
  if (used_bytes <= kKeptOutputBytes) return;
  ::fallocate(file_.get(), FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE,
              runtime::kOutputsAt + kKeptOutputBytes, runtime::kStreamBytes - kKeptOutputBytes);
}

}  // namespace refute
