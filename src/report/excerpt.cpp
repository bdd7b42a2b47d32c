#include "report/excerpt.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/printable.hpp"
#include "report/quantities.hpp"

namespace refute {
namespace {

constexpr std::size_t kWholeLines = 30;  ///< a text with no more lines is shown whole
constexpr std::size_t kFirstLines = 10;
constexpr std::size_t kLastLines = 4;
constexpr std::size_t kWholeWidth = 200;
constexpr std::size_t kPieceWidth = 40;

/// Moves back to the start of a character.
std::size_t character_start(std::string_view text, std::size_t at) {
  while (at > 0 && at < text.size() && (text[at] & 0xC0) == 0x80) --at;
  return at;
}

std::string abridged(std::string_view text, std::size_t whole_width, const Palette& style) {
  if (text.size() <= whole_width) return printable(text);
  // Cut between tokens where there are any: half a number reads as another number.
  std::size_t cut = character_start(text, kPieceWidth);
  std::size_t resume = character_start(text, text.size() - kPieceWidth);
  if (const std::size_t blank = text.rfind(' ', cut); blank != text.npos && blank > 0) cut = blank;
  if (const std::size_t blank = text.find(' ', resume); blank < text.size() - 1) resume = blank + 1;
  return printable(text.substr(0, cut)) +
         style.faint(fmt::format(" ... {} ... ", counted(resume - cut, "byte"))) +
         printable(text.substr(resume));
}

std::string marked_line(std::string_view line, std::string_view mark, const Palette& style) {
  const auto start = static_cast<std::size_t>(mark.data() - line.data());
  const std::size_t whole_width = line.size() <= kWholeWidth ? kWholeWidth : 2 * kPieceWidth + 20;
  // The pieces are printable one by one; a CI command could only form across a token's edge,
  // and a blank lies there.
  return abridged(line.substr(0, start), whole_width, style) +
         style.bad(abridged(mark, whole_width, Palette())) +
         abridged(line.substr(start + mark.size()), whole_width, style);
}

}  // namespace

std::vector<std::string> excerpt(std::string_view text, const Palette& style,
                                 std::string_view mark) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  if (text.empty()) return {style.faint("(nothing)")};
  const std::size_t count = std::ranges::count(text, '\n') + 1;
  const std::size_t marked =
      mark.empty() ? 0 : std::ranges::count(text.substr(0, mark.begin() - text.begin()), '\n');

  std::vector<std::string> lines;
  std::size_t skipped = 0;
  for (std::size_t index = 0; index < count; ++index) {
    std::string_view line = take_line(text);
    if (line.ends_with('\r')) line.remove_suffix(1);
    const bool near_mark = index + 1 >= marked && index <= marked + 1;
    if (count > kWholeLines && index >= kFirstLines && index + kLastLines < count && !near_mark) {
      ++skipped;
      continue;
    }
    if (skipped > 0)
      lines.push_back(style.faint(fmt::format("... {} ...", counted(skipped, "line"))));
    skipped = 0;
    lines.push_back(!mark.empty() && index == marked ? marked_line(line, mark, style)
                                                     : abridged(line, kWholeWidth, style));
  }
  return lines;
}

std::string labelled(std::string_view label, const std::vector<std::string>& lines,
                     const Palette& style) {
  std::string block;
  for (const std::string& line : lines) {
    block += block.empty() ? style.faint(fmt::format("{:<12}", label)) : std::string(12, ' ');
    block += line + '\n';
  }
  return block;
}

}  // namespace refute
