#pragma once

#include <string>
#include <string_view>

namespace refute {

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
