#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "base/descriptor.hpp"
#include "base/error.hpp"

namespace refute {
namespace {

Error file_error(Blame blame, std::string_view action, const fs::path& path, int cause = errno) {
  return {blame, fmt::format("cannot {} {}: {}", action, path.string(), std::strerror(cause))};
}

Error too_large(const fs::path& path) {
  return {Blame::user,
          fmt::format("{} is larger than the limit of {} MB", path.string(), kMaxFileBytes >> 20)};
}

}  // namespace

std::string read_file(const fs::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw file_error(Blame::user, "read", path);
  std::string bytes;
  std::error_code is_a_stream;
  if (const auto size = fs::file_size(path, is_a_stream); !is_a_stream) {
    if (size > kMaxFileBytes) throw too_large(path);
    bytes.reserve(size);
  }
  std::array<char, 1 << 16> block;
  while (const ssize_t count = ::read(file.get(), block.data(), block.size())) {
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) throw file_error(Blame::user, "read", path);
    if (bytes.size() + count > kMaxFileBytes) throw too_large(path);
    bytes.append(block.data(), count);
  }
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::error_code failure;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), failure);
  if (failure) throw file_error(Blame::environment, "write", path, failure.value());

  const fs::path draft =
      path.parent_path() / fmt::format(".{}.{}.tmp", path.filename().string(), ::gettid());
  const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file || !write_all(file.get(), bytes) || ::rename(draft.c_str(), path.c_str()) != 0) {
    const int cause = errno;
    ::unlink(draft.c_str());
    throw file_error(Blame::environment, "write", path, cause);
  }
}

fs::path file_or_stdin(const fs::path& operand) {
  return operand == "-" ? "/dev/stdin" : operand;
}

fs::path short_path(const fs::path& path) {
  const std::string here = fs::current_path() / "";
  std::string text = path;
  if (text.starts_with(here) && text != here)
    text.erase(0, text.find_first_not_of('/', here.size()));
  while (text.starts_with("./") && text.size() > 2 && text[2] != '/') text.erase(0, 2);
  return text;
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string name = parent / "refute-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) {
    throw file_error(Blame::environment, "make a folder in", parent);
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace refute
