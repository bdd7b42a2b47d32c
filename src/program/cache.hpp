#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/descriptor.hpp"
#include "base/files.hpp"

namespace refute {

/// A folder of built files. No refute evicts it while this object lives.
struct CacheEntry {
  fs::path folder;
  Descriptor lock;
};

/// Built files, named by a digest of what went into them. Any number of processes can share one,
/// and be killed at any moment.
class Cache {
 public:
  /// A folder in which an entry is being made; removed unless it is stored.
  struct Draft {
    explicit Draft(const Cache& cache);

    TemporaryFolder folder;
    Descriptor lock;
  };

  /// In `cache_folder()`, with a cap of REFUTE_CACHE_MB megabytes (2048 by default).
  Cache();
  Cache(fs::path folder, std::uintmax_t cap_bytes);

  /// A damaged entry is removed and not found.
  std::optional<CacheEntry> find(const std::string& key) const;

  /// If another process stored that key first, its entry is returned instead.
  CacheEntry store(const std::string& key, Draft& draft) const;

  void discard(const std::string& key) const;

  /// Short texts that only save work: one may be lost, and a damaged one is.
  std::optional<std::string> note(const std::string& name) const;
  void write_note(const std::string& name, std::string_view text) const;

  /// For work that two processes should not both do. Empty if someone else has the claim.
  Descriptor claim(const std::string& name) const;

  /// Evicts the least recently used entries until the rest fit, and the drafts of dead processes.
  void trim() const;

 private:
  fs::path folder_;
  std::uintmax_t cap_bytes_;
};

}  // namespace refute
