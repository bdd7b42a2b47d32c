#pragma once

#include <cstddef>

namespace refute::runtime {

/// The anonymous memory that a run has mapped. Each call returns what the system call would.
class Mappings {
 public:
  long map(std::size_t bytes, int protection, int flags);
  long unmap(long address, std::size_t bytes);
  long remap(long address, std::size_t bytes, std::size_t new_bytes, int flags);

  /// Hands the present mappings to the snapshot. From then on they only seem to be unmapped.
  void keep();

  /// Unmaps the others.
  void clear();

 private:
  struct Mapping {
    long address;
    std::size_t bytes;
  };
  static constexpr std::size_t kMost = 256;

  std::size_t index_of(long address, std::size_t bytes) const;

  Mapping mappings_[kMost] = {};
  std::size_t count_ = 0;
  std::size_t kept_ = 0;
};

}  // namespace refute::runtime
