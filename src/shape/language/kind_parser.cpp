#include <fmt/core.h>

#include "base/text.hpp"
#include "shape/language/context.hpp"
#include "shape/reading/recorder.hpp"

namespace refute::language {
namespace {

/// Parses what follows a field's colon.
class KindParser {
 public:
  explicit KindParser(Context& context)
      : context_(context), tokens_(context.tokens), kind_(context.script.kinds.emplace_back()) {}

  ParsedKind parse(const std::optional<Expression>& count) {
    const Token& start = tokens_.peek();
    parse_base(count);
    while (parse_modifier()) continue;
    finish_symbols();
    finish_numbers(start);
    return {&kind_, length_, tokens_.text_from(start)};
  }

 private:
  bool accept_keyword(std::string_view word) {
    return !context_.find(word) && tokens_.accept(word);
  }

  bool sees_graph() const {
    return !context_.find(tokens_.peek().text) &&
           (tokens_.sees("tree") || tokens_.sees("graph") || tokens_.sees("dag"));
  }

  void parse_base(const std::optional<Expression>& count) {
    const Token& start = tokens_.peek();
    if (accept_keyword("chars")) {
      add_characters(tokens_.expect(Token::Kind::string, "the characters, in quotes"));
    } else if (accept_keyword("digits")) {
      for (char digit = '0'; digit <= '9'; ++digit) symbols_.emplace_back(1, digit);
      kind_.fixed.joined = is_chars_ = true;
      tokens_.expect("(");
      length_ = kind_of(context_, parse_bounds(context_));
      tokens_.expect(")");
      kind_.fixed.numeral = Numeral::positive;
      if (tokens_.accept("or")) {
        if (tokens_.peek().text != "0") tokens_.fail_expecting("0");
        tokens_.next();
        kind_.fixed.numeral = Numeral::natural;
      }
    } else if (accept_keyword("index")) {
      kind_.bounds = {constant(1), parse_count(context_)};
    } else if (accept_keyword("permutation")) {
      if (!count) tokens_.fail(start, "only an array can be a permutation: write p[n]");
      kind_.bounds = {constant(1), count};
      kind_.distinct = Holds::always;
      if (tokens_.sees("from"))
        tokens_.fail(tokens_.peek(), "for a permutation from 0, write p[n]: 0..n-1 distinct");
    } else if (sees_graph()) {
      tokens_.fail(start,
                   "a graph is a list of edges: write edges[n-1]: tree(n), or edges[m]: graph(n)");
    } else if (tokens_.sees(Token::Kind::string)) {
      parse_choices(parse_symbol());
      if (symbols_.size() == 1 && contains_any(symbols_[0], {"a-z", "A-Z", "0-9"})) {
        context_.warn(
            start,
            fmt::format("this is the one word {0}; for characters, write chars {0}", start.text));
      }
    } else if (!sees_expression(context_)) {
      tokens_.fail_expecting("a range such as 1..100, chars \"a-z\", or words in quotes");
    } else {
      kind_.bounds = parse_bounds(context_);
      if (tokens_.sees("|")) parse_choices(constant_symbol(start, kind_.bounds));
    }
  }

  void add_characters(const Token& token) {
    const std::string& written = token.string;
    kind_.fixed.joined = is_chars_ = true;
    if (contains_any(written, {"a..z", "A..Z", "0..9", "[a-z", "[A-Z", "[0-9"})) {
      context_.warn(token,
                    "dots and brackets stand for themselves here; a range is written \"a-z\"");
    }
    for (std::size_t at = 0; at < written.size(); ++at) {
      const bool is_range = at + 2 < written.size() && written[at + 1] == '-' &&
                            std::isalnum(static_cast<unsigned char>(written[at])) != 0 &&
                            std::isalnum(static_cast<unsigned char>(written[at + 2])) != 0;
      const char first = written[at];
      const char last = is_range ? written[at += 2] : first;
      if (first < ' ' || last > '~') tokens_.fail(token, "characters must be printable ASCII");
      if (last < first) tokens_.fail(token, fmt::format("{}-{} runs backwards", first, last));
      for (char c = first; c <= last; ++c) position_of(std::string(1, c));
    }
    if (symbols_.empty() || written == " ")
      tokens_.fail(token, "there must be at least one character");
  }

  std::string constant_symbol(const Token& where, const Bounds& bounds) {
    if (!bounds.low.is_constant() || !bounds.high || !bounds.high->is_constant() ||
        bounds.high->number != bounds.low.number) {
      tokens_.fail(where, "expected a constant, or a word in quotes");
    }
    return spelling({.decimals = bounds.low.decimals}, saturate(bounds.low.number));
  }

  std::string parse_symbol() {
    const Token& start = tokens_.peek();
    if (tokens_.accept(Token::Kind::string)) {
      if (start.string.empty() || start.string.front() == ' ' || start.string.back() == ' ') {
        tokens_.fail(start, "a word must not be empty, or start or end with a space");
      }
      return start.string;
    }
    const Expression value = parse_arithmetic(context_);
    return constant_symbol(start, {value, value});
  }

  void parse_choices(const std::string& first) {
    position_of(first);
    while (tokens_.accept("|")) position_of(parse_symbol());
  }

  /// Adds the symbol if it is new.
  Value position_of(const std::string& symbol) {
    const Value position = std::ranges::find(symbols_, symbol) - symbols_.begin();
    if (position == std::ssize(symbols_)) symbols_.push_back(symbol);
    return position;
  }

  bool parse_modifier() {
    const Token& start = tokens_.peek();
    if (const Holds holds = accept_distinct(tokens_); holds != Holds::never) {
      kind_.distinct = holds;
    } else if (tokens_.accept("drawn")) {
      kind_.drawn = parse_bounds(context_);
    } else if (tokens_.accept("sorted")) {
      kind_.fixed.order = tokens_.accept("descending") ? Order::descending : Order::ascending;
    } else if (tokens_.accept("increasing") || tokens_.accept("decreasing")) {
      kind_.fixed.order = start.text == "increasing" ? Order::ascending : Order::descending;
      kind_.distinct = Holds::always;
    } else if (tokens_.accept("odd") || tokens_.accept("even")) {
      kind_.parity = start.text == "odd" ? 1 : 0;
      kind_.fixed.step = 2;
    } else if (tokens_.accept("step")) {
      kind_.fixed.step = parse_constant(kUnbounded);
    } else if (tokens_.accept("width")) {
      kind_.fixed.width = static_cast<int>(parse_constant(18));
    } else if (tokens_.accept("except")) {
      kind_.except = parse_arithmetic(context_);
    } else if (tokens_.accept("usually")) {
      kind_.usual = parse_arithmetic(context_);
    } else if (is_chars_ && tokens_.accept("spaced")) {
      kind_.fixed.joined = false;
    } else if (is_chars_ && tokens_.accept("len")) {
      length_ = kind_of(context_, parse_bounds(context_));
    } else if (tokens_.accept("with")) {
      do {
        parse_quota();
      } while (tokens_.accept("and"));
    } else {
      return false;
    }
    return true;
  }

  Value parse_constant(Value most) {
    const Token& start = tokens_.peek();
    const Expression value = parse_count(context_);
    if (!value.is_constant() || value.number < 1 || value.number > most) {
      tokens_.fail(start, most == kUnbounded
                              ? "this must be a positive constant"
                              : fmt::format("this must be a constant in 1..{}", most));
    }
    return static_cast<Value>(value.number);
  }

  void parse_quota() {
    Bounds count{constant(1), constant(1)};
    if (!tokens_.accept("one")) count = parse_bounds(context_);
    tokens_.accept("of");
    const Token& start = tokens_.peek();
    const std::string symbol = parse_symbol();
    if (is_chars_ && symbol.size() != 1)
      tokens_.fail(start, "a mark among characters must be one character");
    if (!symbols_.empty()) {
      kind_.quotas.push_back({position_of(symbol), std::move(count)});
      return;
    }
    const Value value = code_of(symbol);
    const Bounds& bounds = kind_.bounds;
    if (start.kind == Token::Kind::string || !bounds.low.is_constant() || !bounds.high ||
        !bounds.high->is_constant() || value < bounds.low.number || value > bounds.high->number) {
      tokens_.fail(
          start,
          "this must be within a constant range; or list the values, as in 0|1|2 with one 9");
    }
    kind_.quotas.push_back({value, std::move(count)});
  }

  void finish_symbols() {
    if (symbols_.empty()) return;
    std::string alphabet;
    std::vector<std::string_view>& words = context_.script.word_lists.emplace_back();
    for (const std::string& symbol : symbols_) {
      alphabet += symbol;
      words.push_back(context_.keep(symbol));
      kind_.codes.push_back(code_of(symbol));
    }
    if (is_chars_) kind_.fixed.alphabet = context_.keep(alphabet);
    if (!is_chars_) kind_.fixed.words = words;
    kind_.bounds = {constant(0), constant(std::ssize(symbols_) - 1)};
  }

  /// Brings every bound to the same number of decimals.
  void finish_numbers(const Token& start) {
    if (!kind_.quotas.empty() && kind_.distinct != Holds::never)
      tokens_.fail(start, "distinct and with cannot be combined");
    if (!symbols_.empty()) {
      if (kind_.drawn || kind_.fixed.step != 1)
        tokens_.fail(start, "drawn, odd, even and step are for ranges of numbers");
      return;
    }
    std::vector<Expression*> numbers = {&kind_.bounds.low};
    for (auto* optional : {&kind_.bounds.high, &kind_.except, &kind_.usual}) {
      if (*optional) numbers.push_back(&**optional);
    }
    if (kind_.drawn) numbers.push_back(&kind_.drawn->low);
    if (kind_.drawn && kind_.drawn->high) numbers.push_back(&*kind_.drawn->high);
    for (const Expression* number : numbers)
      kind_.fixed.decimals = std::max(kind_.fixed.decimals, number->decimals);
    if (kind_.fixed.decimals > 18) tokens_.fail(start, "a number may have at most 18 decimals");
    for (Expression* number : numbers) {
      *number = with_decimals(context_, std::move(*number), kind_.fixed.decimals);
      if (number->is_constant() && number->number != saturate(number->number)) {
        tokens_.fail(start,
                     "this does not fit in a signed 64-bit number; use digits(...) for huge ones");
      }
    }
    const Bounds& bounds = kind_.bounds;
    if (kind_.fixed.width > 0) {
      Wide widest = 1;
      for (int left = kind_.fixed.width; left > 0; --left) widest *= 10;
      if (kind_.fixed.decimals > 0 || !bounds.high || !bounds.high->is_constant() ||
          bounds.high->number >= widest || !bounds.low.is_constant() || bounds.low.number < 0) {
        tokens_.fail(start, "width needs a constant range of whole numbers that fit it");
      }
    }
  }

  Context& context_;
  Tokens& tokens_;
  Kind& kind_;
  const Kind* length_ = nullptr;
  std::vector<std::string> symbols_;
  bool is_chars_ = false;
};

}  // namespace

Bounds parse_bounds(Context& context) {
  const Token& start = context.tokens.peek();
  Bounds bounds{parse_arithmetic(context), {}};
  if (!context.tokens.accept("..")) {
    bounds.high = bounds.low;
  } else if (sees_expression(context)) {
    bounds.high = parse_arithmetic(context);
    const Expression backwards = make(context, Expression::Op::less, {*bounds.high, bounds.low});
    if (backwards.is_constant() && backwards.number != 0)
      context.tokens.fail(start, "this range is empty");
  }
  return bounds;
}

ParsedKind parse_kind(Context& context, const std::optional<Expression>& count) {
  return KindParser(context).parse(count);
}

const Kind* kind_of(Context& context, Bounds bounds) {
  Kind& kind = context.script.kinds.emplace_back();
  kind.bounds = std::move(bounds);
  return &kind;
}

Holds accept_distinct(Tokens& tokens) {
  const bool when_drawn = tokens.sees("distinct", 1) && tokens.accept("drawn");
  if (!tokens.accept("distinct")) return Holds::never;
  return when_drawn ? Holds::when_drawn : Holds::always;
}

}  // namespace refute::language
