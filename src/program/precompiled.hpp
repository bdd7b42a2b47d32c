#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "program/cache.hpp"

namespace refute {

/// The directives that open a source, up to its last leading standard include. Reading these once
/// before the source cannot change its meaning, since it repeats them in the same order and
/// standard headers are guarded. Empty if there is nothing worth precompiling.
std::string leading_includes(std::string_view source);

/// A block of leading includes, compiled with one command's options.
class PrecompiledHeader {
 public:
  /// `compiler` is the command, with every option but no files.
  PrecompiledHeader(std::vector<std::string> compiler, std::string block);

  std::optional<CacheEntry> find() const;

  /// Whether a source other than this one has opened with the same block, so that more will.
  bool recurs(const std::string& source_digest) const;

  /// Waits if another process is at it. Nothing if the block does not compile.
  std::optional<CacheEntry> build(const std::stop_token& stop) const;

  void discard() const;

  /// The file to name after `-include`.
  static fs::path header_in(const fs::path& folder) { return folder / "leading.hpp"; }

 private:
  Cache cache_;
  std::vector<std::string> compiler_;
  std::string block_;
  std::string key_;
};

}  // namespace refute
