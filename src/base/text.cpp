#include "base/text.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace refute {

std::string_view without_bom(std::string_view text) {
  constexpr std::string_view kBom = "\xEF\xBB\xBF";
  return text.starts_with(kBom) ? text.substr(kBom.size()) : text;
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
  while (!clean.empty() && is_blank(clean.back())) clean.pop_back();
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

std::uint64_t hash_of(std::string_view bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

std::string digest_of(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace refute
