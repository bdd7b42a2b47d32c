#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace refute {

/// Space, tab, carriage return, newline, vertical tab or form feed.
constexpr bool is_blank(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

std::string_view without_bom(std::string_view text);

/// Text as an editor should have saved it: no BOM, LF line ends, a space for a tab, no trailing
/// blanks or blank last lines, and a final newline.
std::string tidy(std::string_view text);

/// Removes the first whitespace-separated token from `text` and returns it; empty at the end.
std::string_view take_token(std::string_view& text);

std::uint64_t hash_of(std::string_view bytes);

/// A 128-bit hash, as 32 hexadecimal digits.
std::string digest_of(std::string_view bytes);

}  // namespace refute
