#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace refute {

/// A sample input as lines of tokens.
using TokenLines = std::vector<std::vector<std::string_view>>;

/// An earlier number, less an offset.
struct Count {
  std::size_t field = 0;  ///< an index into the single fields in scope, in the order they were read
  int offset = 0;
};

/// A part of an input's structure: a line, or lines that repeat.
struct Section {
  std::vector<bool>
      numeric;  ///< for each single field that starts the line, whether it is a number
  std::optional<Count> count;  ///< of the array that ends the line, or of the repeats
  bool numeric_array = false;
  std::vector<Section> body;  ///< what repeats; with no count, until the input ends
};

/// The values of the single fields in scope; nothing for one that could not be a count.
using Scope = std::vector<std::optional<std::int64_t>>;

struct OutlineReader {
  const TokenLines* lines = nullptr;
  std::size_t next = 0;
  Scope scope;

  /// Hears of each line that is read, with the scope after it.
  std::function<void(const Section&, const std::vector<std::string_view>&, const Scope&)> heard;

  /// False if the lines do not fit.
  bool read(std::span<const Section> sections);
};

struct Outline {
  std::vector<Section> sections;
  bool complete = false;  ///< otherwise it fits only the start of the first sample
};

/// The simplest structure that explains every sample: which numbers count which runs.
Outline guess_outline(std::span<const TokenLines> samples);

}  // namespace refute
