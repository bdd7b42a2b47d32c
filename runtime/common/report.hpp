#pragma once

#include <cstddef>
#include <cstdint>

namespace refute::runtime {

/// What one run may use. Zero stands for no limit.
struct Bounds {
  double cpu_seconds = 0;
  double idle_seconds = 0;  ///< time in which no thread wants to run
  std::uint64_t memory_bytes = 0;
  std::uint64_t output_bytes = 0;
};

/// Why a run was cut short.
enum class Stop : std::int32_t {
  none,
  cpu,
  idle,
  memory,
  output,
  cancelled,
  declined,  ///< this method cannot run the program faithfully; a slower one must
};

struct Report {
  Stop stop = Stop::none;
  std::int32_t exit_status = 0;
  std::int32_t signal = 0;
  double cpu_seconds = 0;
  std::uint64_t memory_bytes = 0;
  std::uint64_t output_bytes = 0;
};

/// The end of a stream of any length.
struct Tail {
  static constexpr std::size_t kBytes = 8192;

  std::uint64_t total;
  char ring[kBytes];

  void append(const char* bytes, std::size_t count) {
    for (std::size_t at = count > kBytes ? count - kBytes : 0; at < count; ++at) {
      ring[(total + at) % kBytes] = bytes[at];
    }
    total += count;
  }

  template <class String>
  void copy_to(String& text) const {
    const std::uint64_t length = total;  // read once: a program may be writing over it
    text.clear();
    if (length >= kBytes) text.append(ring + length % kBytes, ring + kBytes);
    text.append(ring, ring + length % kBytes);
  }
};

}  // namespace refute::runtime
