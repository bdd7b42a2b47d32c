#pragma once

#include <cstdint>

namespace refute::runtime {

/// The descriptor that receives samples, if REFUTE_SAMPLE_STACKS is set in a plain process.
constexpr int kStackSamples = 3;

/// Where a program was at one moment: its frames in the executable, innermost first, then zeros.
struct StackSample {
  static constexpr int kFrames = 64;
  std::uint32_t frames[kFrames];
};

}  // namespace refute::runtime
