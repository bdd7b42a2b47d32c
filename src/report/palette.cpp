#include "report/palette.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>

namespace refute {

Palette Palette::of(int descriptor) {
  const char* refusal = std::getenv("NO_COLOR");
  return Palette(is_smart_terminal(descriptor) && (refusal == nullptr || *refusal == '\0'));
}

std::string Palette::paint(std::string_view code, std::string_view text) const {
  return colour_ ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

bool is_smart_terminal(int descriptor) {
  const char* kind = std::getenv("TERM");
  return ::isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace refute
