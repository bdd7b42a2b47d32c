#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace refute {

/// Text that stays text in a terminal, a CI log and XML: control characters, broken UTF-8, marks
/// that reorder text and the starts of CI commands are spelled as `\xNN`. Keeps tabs and newlines.
std::string printable(std::string_view text);

/// The same, with newlines spelled out too.
std::string printable_line(std::string_view text);

/// A path for people to read.
std::string shown(const std::filesystem::path& path);

/// A command line that a shell reads back as exactly these words. It is printable.
std::string shell_command(const std::vector<std::string>& words);

/// 1234567 becomes "1,234,567".
std::string with_commas(std::uint64_t number);

/// "1 test", "2,000 tests", "3 queries".
std::string counted(std::uint64_t number, std::string_view noun);

double megabytes(std::size_t bytes);

/// Colours for a terminal; plain text for anything else.
class Palette {
 public:
  Palette() = default;
  explicit Palette(bool colour) : colour_(colour) {}

  /// Colour on a terminal, unless NO_COLOR is set or the terminal is dumb.
  static Palette of(int descriptor);

  std::string bad(std::string_view text) const { return paint("1;31", text); }
  std::string good(std::string_view text) const { return paint("1;32", text); }
  std::string warning(std::string_view text) const { return paint("33", text); }
  std::string strong(std::string_view text) const { return paint("1", text); }
  std::string faint(std::string_view text) const { return paint("2", text); }

 private:
  std::string paint(std::string_view code, std::string_view text) const;

  bool colour_ = false;
};

/// Whether `descriptor` is a terminal that understands escape sequences.
bool is_smart_terminal(int descriptor);

}  // namespace refute
