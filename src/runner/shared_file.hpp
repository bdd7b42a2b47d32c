#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "base/descriptor.hpp"
#include "runtime/host/protocol.hpp"

namespace refute {

/// refute's side of the file that it shares with a host. Small texts go through a mapping; large
/// ones go through system calls, so that they do not count as refute's own memory.
class SharedFile {
 public:
  SharedFile();
  SharedFile(const SharedFile&) = delete;
  SharedFile& operator=(const SharedFile&) = delete;
  ~SharedFile();

  int descriptor() const { return file_.get(); }

  runtime::Results& results() const;
  const runtime::Coverage& coverage() const;

  void put_input(std::size_t offset, std::string_view input);
  void get_output(std::size_t offset, std::size_t bytes, std::string& output) const;

  /// Frees what an unusually large output took.
  void trim_outputs(std::size_t used_bytes);

 private:
  Descriptor file_;
  char* bytes_;
};

}  // namespace refute
