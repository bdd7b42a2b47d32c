#pragma once

#include <cstddef>
#include <cstdint>

namespace refute::runtime::memory {

/// Whole pages, and what they should hold.
struct Range {
  std::uintptr_t start = 0;
  std::uintptr_t end = 0;
  const char* original = nullptr;  ///< null for zeros

  std::size_t bytes() const { return end - start; }

  /// The part that also lies in `other`; it may be empty.
  Range within(const Range& other) const {
    const std::uintptr_t from = start > other.start ? start : other.start;
    const std::uintptr_t to = end < other.end ? end : other.end;
    return from < to ? Range{from, to, original != nullptr ? original + (from - start) : nullptr}
                     : Range{};
  }
};

/// Writes only where something differs, which is little. Returns how many pages had changed.
std::size_t restore_range(const Range& range);

/// Calls `found` with each private, writable part of the process, but for this library's own and
/// the stack that it runs on. A part's `original` is its own address, or null if it is all zeros.
void find_writable_memory(void (*found)(const Range&));

}  // namespace refute::runtime::memory
