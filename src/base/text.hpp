#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace refute {

/// Space, tab, carriage return, newline, vertical tab or form feed.
constexpr bool is_blank(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}

constexpr bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

std::string_view without_bom(std::string_view text);
std::string_view without_final_blanks(std::string_view text);
std::string without_blanks(std::string_view text);

/// Text as an editor should have saved it: no BOM, LF line ends, a space for a tab, no trailing
/// blanks or blank last lines, and a final newline.
std::string tidy(std::string_view text);

/// Removes the first whitespace-separated token from `text` and returns it; empty at the end.
std::string_view take_token(std::string_view& text);

/// The same for the first line, which comes without its newline.
std::string_view take_line(std::string_view& text);

std::vector<std::string_view> tokens_of(std::string_view text);
std::vector<std::string_view> lines_of(std::string_view text);

/// Tokens that outlive the text.
std::vector<std::string> words_of(std::string_view text);
std::vector<std::vector<std::string>> words_by_line(std::string_view text);
/// The way back, with single spaces.
std::string text_of(const std::vector<std::vector<std::string>>& lines);

/// Nothing unless the whole token is one number of that type.
template <typename Number>
std::optional<Number> number_in(std::string_view token) {
  Number number{};
  const auto [end, failure] = std::from_chars(token.begin(), token.end(), number);
  return failure == std::errc() && end == token.end() ? std::optional(number) : std::nullopt;
}

/// Whether it has digits, and otherwise only signs and points. It may be too long for any type.
bool looks_numeric(std::string_view token);

/// The start of a text, indented on lines of its own, to end a message with.
std::string indented_start(std::string_view text);

std::uint64_t hash_of(std::string_view bytes);

/// A 128-bit hash, as 32 hexadecimal digits.
std::string digest_of(std::string_view bytes);

}  // namespace refute
