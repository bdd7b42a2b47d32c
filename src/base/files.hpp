#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace refute {

namespace fs = std::filesystem;

/// The largest file that refute reads, and so the largest test input.
constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

/// A file's bytes. One that is missing, unreadable or too large is the user's error.
std::string read_file(const fs::path& path);

/// Replaces a file in one step, making its folders: a reader never sees half of it.
void write_file(const fs::path& path, std::string_view bytes);

/// The file that a command line names: `-` is standard input.
fs::path file_or_stdin(const fs::path& operand);

/// The same path, without the working folder at its start.
fs::path short_path(const fs::path& path);

/// A new, empty folder that is removed with everything in it.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path());
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace refute
