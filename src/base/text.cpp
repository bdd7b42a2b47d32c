#include "base/text.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include "base/replace.hpp"

namespace refute {

std::string_view without_bom(std::string_view text) {
  constexpr std::string_view kBom = "\xEF\xBB\xBF";
  return text.starts_with(kBom) ? text.substr(kBom.size()) : text;
}

std::string_view without_final_blanks(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string without_blanks(std::string_view text) {
  std::string squeezed(text);
  std::erase_if(squeezed, is_blank);
  return squeezed;
}

std::string tidy(std::string_view text) {
  text = without_bom(text);
  std::string clean;
  clean.reserve(text.size() + 1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\r' && text.substr(at + 1).starts_with('\n')) continue;
    if (c == '\n' || c == '\r') {
      while (clean.ends_with(' ')) clean.pop_back();
      clean += '\n';
    } else {
      clean += c == '\t' ? ' ' : c;
    }
  }
  clean.resize(without_final_blanks(clean).size());
  if (!clean.empty()) clean += '\n';
  return clean;
}

std::string_view take_token(std::string_view& text) {
  std::size_t start = 0;
  while (start < text.size() && is_blank(text[start])) ++start;
  std::size_t end = start;
  while (end < text.size() && !is_blank(text[end])) ++end;
  const std::string_view token = text.substr(start, end - start);
  text.remove_prefix(end);
  return token;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (auto token = take_token(text); !token.empty(); token = take_token(text)) {
    tokens.push_back(token);
  }
  return tokens;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(take_line(text));
  return lines;
}

std::vector<std::string> words_of(std::string_view text) {
  const std::vector<std::string_view> tokens = tokens_of(text);
  return {tokens.begin(), tokens.end()};
}

std::vector<std::vector<std::string>> words_by_line(std::string_view text) {
  std::vector<std::vector<std::string>> lines;
  for (const std::string_view line : lines_of(text)) lines.push_back(words_of(line));
  return lines;
}

std::string text_of(const std::vector<std::vector<std::string>>& lines) {
  std::string text;
  for (const std::vector<std::string>& line : lines) {
    for (const std::string& word : line) text.append(&word == line.data() ? "" : " ").append(word);
    text += '\n';
  }
  return text;
}

bool looks_numeric(std::string_view token) {
  return token.find_first_not_of("-.0123456789") == token.npos &&
         std::ranges::any_of(token, is_digit);
}

std::string indented_start(std::string_view text) {
  constexpr std::size_t kMostBytes = 400;
  const std::string start(without_final_blanks(text.substr(0, kMostBytes)));
  return replaced('\n' + start, "\n", "\n    ") + (text.size() > kMostBytes ? " ..." : "");
}

std::uint64_t hash_of(std::string_view bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

std::string digest_of(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace refute
