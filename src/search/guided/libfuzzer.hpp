#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace refute {

/// Something that an input made a program do, as a number below kMostFeatures.
using Feature = std::uint16_t;
constexpr std::size_t kMostFeatures = 1 << 14;

/// The longest input that is mutated.
constexpr std::size_t kMostFuzzBytes = 1 << 14;

/// An input that has been run.
struct Mutant {
  std::string text;
  std::vector<Feature> features;
};

/// What libFuzzer drives. libFuzzer keeps the corpus and chooses what to mutate; the inputs are
/// plain problem text, and the programs run in other processes.
class FuzzTarget {
 public:
  virtual ~FuzzTarget() = default;

  /// A valid input made from `from`, and from `other` too unless that is empty.
  virtual Mutant mutate(std::string_view from, std::string_view other, unsigned seed) = 0;

  /// An invalid input has no features.
  virtual Mutant run(std::string_view input) = 0;

  /// libFuzzer is testing this input now: a crash here is saved under its name.
  virtual void tested(std::string_view /*input*/) {}
};

/// Takes libFuzzer's own command line, and ends the process.
[[noreturn]] void run_libfuzzer(std::vector<std::string> arguments, FuzzTarget& target);

}  // namespace refute
