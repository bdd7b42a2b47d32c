#include "shape/language/tokens.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace refute::language {

void fail_at(std::string_view source, const std::string& origin, std::size_t offset,
             std::string_view message) {
  constexpr std::size_t kContext = 70;
  offset = std::min(offset, source.empty() ? 0 : source.size() - 1);
  const std::string_view before = source.substr(0, offset);
  const std::size_t line_start = before.rfind('\n') + 1;
  const std::size_t shown_start = std::max(line_start, std::max(offset, kContext) - kContext);
  const std::size_t shown_end = std::min(source.find('\n', offset), offset + kContext);
  const auto characters_from = [&](std::size_t start) {
    return std::ranges::count_if(before.substr(start), [](char c) { return (c & 0xC0) != 0x80; });
  };
  throw Error(Blame::user,
              fmt::format("{}:{}:{}: {}\n  {}\n  {}^", origin, std::ranges::count(before, '\n') + 1,
                          characters_from(line_start) + 1, message,
                          source.substr(shown_start, shown_end - shown_start),
                          std::string(characters_from(shown_start), ' ')));
}

const Token& Tokens::next() {
  const Token& token = peek();
  at_ = std::min(at_ + 1, tokens_.size() - 1);
  return token;
}

bool Tokens::sees(std::string_view text, std::size_t ahead) const {
  const Token& token = peek(ahead);
  return (token.kind == Token::Kind::word || token.kind == Token::Kind::symbol) &&
         token.text == text;
}

void Tokens::expect(std::string_view text) {
  if (!accept(text)) fail_expecting(fmt::format("\"{}\"", text));
}

const Token& Tokens::expect(Token::Kind kind, std::string_view description) {
  if (!sees(kind)) fail_expecting(description);
  return next();
}

std::string_view Tokens::text_from(const Token& first) const {
  const Token& last = tokens_[at_ - 1];
  return source_.substr(first.offset, last.offset + last.text.size() - first.offset);
}

std::string Tokens::remark(const Token& where, std::string_view message) const {
  return fmt::format("{}:{}: {}", origin_,
                     std::ranges::count(source_.substr(0, where.offset), '\n') + 1, message);
}

void Tokens::fail(const Token& where, std::string_view message) const {
  fail_at(source_, origin_, where.offset, message);
}

void Tokens::fail_expecting(std::string_view description) const {
  std::string found = fmt::format("\"{}\"", peek().text);
  if (sees(Token::Kind::string)) found = peek().text;
  if (peek().text.empty())
    found = sees(Token::Kind::open) ? "an indented line" : "the end of the line";
  fail(peek(), fmt::format("expected {}, found {}", description, found));
}

}  // namespace refute::language
