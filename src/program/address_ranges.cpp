#include "program/address_ranges.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "base/text.hpp"
#include "program/source_text.hpp"

namespace refute {
namespace {

using Statement = std::span<const std::string_view>;
using Names = std::set<std::string_view>;

std::vector<Statement> statements_of(Statement lexemes) {
  std::vector<Statement> statements;
  for (auto start = lexemes.begin(), end = start; end != lexemes.end(); ++end) {
    if (*end != ";" && *end != "{" && *end != "}") continue;
    if (end - start > 2) statements.emplace_back(start, end);
    start = end + 1;
  }
  return statements;
}

/// Adds the arrays of a statement such as `int a[9], b[9]`.
void add_declared_arrays(Statement statement, Names& arrays) {
  for (std::size_t at = 1;
       at + 1 < statement.size() && statement[at] != "(" && statement[at] != "="; ++at) {
    const std::string_view before = statement[at - 1];
    const bool after_type = is_word_character(before[0]) && before != "return" && before != "else";
    if (statement[at + 1] == "[" && (after_type || before == ",")) arrays.insert(statement[at]);
  }
}

/// The names whose elements' addresses are taken, other than to read into them.
Names addressed_names(Statement statement) {
  Names names;
  if (std::ranges::any_of(statement, [](auto word) { return word.ends_with("scanf"); }))
    return names;
  for (std::size_t at = 2; at + 1 < statement.size(); ++at) {
    const bool is_unary = contains("(,=", statement[at - 2]) || statement[at - 2] == "return";
    if (is_unary && statement[at - 1] == "&" && statement[at + 1] == "[")
      names.insert(statement[at]);
  }
  return names;
}

/// `int& known = memo[i][j]`, which often comes before the test that `i` is in range.
bool binds_an_element(Statement statement) {
  const auto sign = std::ranges::find(statement, "&");
  return statement.end() - sign > 4 && sign[2] == "=" && sign[4] == "[";
}

bool fills_rows(Statement statement) {
  const auto call = std::ranges::find(statement, "fill");
  return statement.end() - call > 4 && call[3] == "[" && call[4] == "0";
}

}  // namespace

AddressRanges address_ranges_in(std::string_view source) {
  const std::string code = bare_code(source);
  source = without_bom(source);
  const std::vector<std::string_view> lexemes = lexemes_of(code);
  AddressRanges ranges;
  Names arrays;
  int line = 1;
  std::size_t counted = 0;
  const auto line_of = [&](std::string_view lexeme) {
    for (; code.data() + counted < lexeme.data(); ++counted)
      line += source[counted] == '\n' ? 1 : 0;
    return line;
  };
  for (const Statement statement : statements_of(lexemes)) {
    add_declared_arrays(statement, arrays);
    const Names addressed = addressed_names(statement);
    if (addressed.empty() && !fills_rows(statement) && !binds_an_element(statement)) continue;
    ranges.into_containers = ranges.into_containers || !std::ranges::includes(arrays, addressed);
    for (int each = line_of(statement.front()); each <= line_of(statement.back()); ++each)
      ranges.lines.push_back(each);
  }
  return ranges;
}

}  // namespace refute
