#include "report/printable.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace refute {
namespace {

bool is_harmless(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) {
    return code >= first && code <= last;
  };
  const bool control = code < ' ' || within(0x7F, 0x9F);
  const bool reorders = within(0x2028, 0x202E) || within(0x2066, 0x2069);
  const bool no_character = within(0xD800, 0xDFFF) || within(0xFFFE, 0xFFFF) || code > 0x10FFFF;
  return !control && !reorders && !no_character && code != 0xFEFF;
}

/// The bytes of the first character if it is well formed and harmless, and otherwise 0.
std::size_t harmless_length(std::string_view text) {
  constexpr std::array<char32_t, 5> kLeastOfLength = {0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t length = std::countl_one(lead);
  if (length == 0) return is_harmless(lead) ? 1 : 0;
  if (length == 1 || length > 4 || length > text.size()) return 0;
  char32_t code = lead & (0x7F >> length);
  for (const unsigned char next : text.substr(1, length - 1)) {
    if ((next & 0xC0) != 0x80) return 0;
    code = code << 6 | (next & 0x3F);
  }
  return code >= kLeastOfLength[length] && is_harmless(code) ? length : 0;
}

/// CI services obey `::` after nothing but blanks, and the others anywhere.
bool starts_ci_command(std::string_view text, bool line_is_blank) {
  return (line_is_blank && text.starts_with("::")) || text.starts_with("##[") ||
         text.starts_with("##vso[") || text.starts_with("##teamcity[");
}

std::string spelled_out(std::string_view text, std::string_view kept) {
  std::string result;
  bool line_is_blank = true;
  while (!text.empty()) {
    const auto first = static_cast<unsigned char>(text.front());
    std::size_t length = kept.find(text.front()) != kept.npos ? 1 : harmless_length(text);
    if (starts_ci_command(text, line_is_blank)) length = 0;
    result += length > 0 ? std::string(text.substr(0, length)) : fmt::format("\\x{:02x}", first);
    line_is_blank = first == '\n' || (line_is_blank && std::isgraph(first) == 0);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

/// Rewrites each of the `special` characters in printable text, by a format of its code.
std::string escaped(std::string_view text, std::string_view special, std::string_view format) {
  std::string result;
  for (const char c : printable(text)) {
    const bool plain = special.find(c) == special.npos;
    result += plain ? std::string(1, c) : fmt::format(fmt::runtime(format), static_cast<int>(c));
  }
  return result;
}

std::string shell_word(const std::string& word) {
  const auto plain = [](unsigned char c) {
    return c >= 0x80 || std::isalnum(c) != 0 ||
           std::string_view("+,-./:=@_").find(c) != std::string_view::npos;
  };
  const bool needs_escapes = printable_line(word) != word;
  if (!needs_escapes && !word.empty() && std::ranges::all_of(word, plain)) return word;
  std::string inside;
  for (const char c : word) {
    if (needs_escapes && (c == '\'' || c == '\\')) inside += '\\';
    inside += !needs_escapes && c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  }
  return needs_escapes ? "$'" + printable_line(inside) + "'" : "'" + inside + "'";
}

}  // namespace

std::string printable(std::string_view text) {
  return spelled_out(text, "\t\n");
}

std::string printable_line(std::string_view text) {
  return spelled_out(text, "");
}

std::string markup_text(std::string_view text) {
  return escaped(text, "&<>\"", "&#{};");
}

std::string workflow_text(std::string_view text, std::string_view special) {
  return escaped(text, special, "%{:02X}");
}

std::vector<std::string> source_lines_of(const fs::path& program) {
  std::string source;
  try {
    source = read_file(program);
  } catch (const Error&) {
    return {};  // It has been moved since, and the rest of the report still stands.
  }
  if (source.find('\0') != source.npos) return {};
  std::vector<std::string> lines;
  for (const std::string_view line : lines_of(without_bom(source))) {
    lines.push_back(printable(without_final_blanks(line)));
  }
  return lines;
}

std::string shown(const std::filesystem::path& path) {
  return printable_line(short_path(path).string());
}

std::string shell_command(const std::vector<std::string>& words) {
  std::string command;
  for (const std::string& word : words) command += (command.empty() ? "" : " ") + shell_word(word);
  return command;
}

}  // namespace refute
