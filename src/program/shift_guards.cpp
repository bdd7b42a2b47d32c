#include "program/shift_guards.hpp"

#include <fmt/core.h>

#include <span>

#include "base/text.hpp"
#include "program/source_text.hpp"

namespace refute {
namespace {

using Lexemes = std::span<const std::string_view>;

/// A shift's count reaches to the first operator that binds less tightly.
Lexemes count_at(Lexemes rest) {
  std::size_t length = 0;
  for (int depth = 0; length < rest.size(); ++length) {
    const std::string_view lexeme = rest[length];
    if (depth == 0 && contains(")]};,<>=!&|^?:", lexeme)) break;
    depth += static_cast<int>(contains("([", lexeme)) - static_cast<int>(contains(")]", lexeme));
  }
  return rest.first(length);
}

}  // namespace

std::string with_shift_guards(std::string_view source) {
  const std::string code = bare_code(source);
  source = without_bom(source);
  const std::vector<std::string_view> lexemes = lexemes_of(code);
  std::string guarded;
  std::size_t copied = 0;
  for (std::size_t at = 0; at + 3 < lexemes.size(); ++at) {
    const bool is_long = lexemes[at] == "1L" || lexemes[at] == "1l";
    if ((lexemes[at] != "1" && !is_long) || lexemes[at + 1] != "<" || lexemes[at + 2] != "<")
      continue;
    const Lexemes count = count_at(Lexemes(lexemes).subspan(at + 3));
    if (count.empty() || (count.size() == 1 && is_digit(count[0][0]))) continue;

    const std::size_t start = count.front().data() - code.data();
    const std::size_t end = count.back().data() + count.back().size() - code.data();
    guarded += fmt::format("{}java.util.Objects.checkIndex((int) ({}), {})",
                           source.substr(copied, start - copied), source.substr(start, end - start),
                           is_long ? 63 : 31);
    copied = end;
    at += 2 + count.size();
  }
  return guarded.append(source.substr(copied));
}

}  // namespace refute
