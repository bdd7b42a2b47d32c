// Parses the fields of a line: values, strings and arrays.
#include <fmt/core.h>

#include "shape/language/context.hpp"

namespace refute::language {
namespace {

using Op = Expression::Op;

void add_step(Context& context, Step step) {
  context.block->steps.push_back(std::move(step));
}

/// Declares and reads one value or string.
void add_single(Context& context, const Token& name, const ParsedKind& parsed,
                std::optional<int> group) {
  if (!parsed.kind->quotas.empty() && parsed.length == nullptr)
    context.tokens.fail(name, "with is for arrays, strings and grids");
  if (parsed.length == nullptr) {
    return add_step(context,
                    Scalar{context.declare(name, name.text, 0, parsed.kind, parsed.text), group});
  }
  const int length = context.declare(name, {}, 0, parsed.length);
  const int slot = context.declare(name, name.text, 1, parsed.kind, parsed.text);
  context.script.variables[slot].length = length;
  add_step(context, Text{slot, group});
}

std::optional<int> group_of(Context& context, const Token& name, const Kind& kind) {
  if (kind.distinct == Holds::never) return std::nullopt;
  return context.group_over_rounds(name, kind.distinct);
}

/// `x: KIND`, `x, y: KIND` or `l <= r: KIND`.
void parse_singles(Context& context) {
  Tokens& tokens = context.tokens;
  std::vector<const Token*> names = {&tokens.next()};
  const std::string_view link = tokens.peek().text;
  const bool is_chain = link == "<" || link == "<=";
  while ((is_chain || link == ",") && tokens.accept(link))
    names.push_back(&tokens.expect(Token::Kind::word, "a field's name"));
  tokens.expect(":");
  const ParsedKind parsed = parse_kind(context, std::nullopt);

  if (is_chain) {
    if (parsed.length != nullptr)
      tokens.fail(*names[0], "only numbers and characters can be ordered");
    Chain chain{{}, {}, link == "<" || parsed.kind->distinct != Holds::never};
    for (const Token* name : names) {
      chain.slots.push_back(context.declare(*name, name->text, 0, parsed.kind, parsed.text));
      chain.names.push_back(context.script.variables.back().name);
    }
    return add_step(context, std::move(chain));
  }
  std::optional<int> group;
  if (names.size() == 1) {
    group = group_of(context, *names[0], *parsed.kind);
  } else if (parsed.kind->distinct != Holds::never) {
    group = context.script.groups++;
    add_step(context, OpenGroup{*group, parsed.kind->distinct});
  }
  for (const Token* name : names) add_single(context, *name, parsed, group);
}

/// The `500` of `2,500`.
bool looks_like_thousands(std::string_view source, const Token& literal) {
  return literal.kind == Token::Kind::number && literal.text.size() == 3 && literal.offset >= 2 &&
         source[literal.offset - 1] == ',' && is_digit(source[literal.offset - 2]);
}

/// A bracket starts a record, not an expression, if a field follows it.
bool sees_record(const Tokens& tokens) {
  return tokens.sees("(") && tokens.sees(Token::Kind::word, 1) &&
         (tokens.sees(":", 2) || tokens.sees(",", 2) || tokens.sees("[", 2) || tokens.sees(":", 4));
}

/// Parses `NAME[...]: KIND`. Most arrays are one call; those whose elements differ become loops.
class ArrayParser {
 public:
  explicit ArrayParser(Context& context)
      : context_(context), tokens_(context.tokens), name_(tokens_.next()) {}

  /// True if it is made of whole lines.
  bool parse(bool starts_line) {
    const bool is_edges = parse_heads();
    if ((is_edges || loops_.size() == 2) && !starts_line)
      tokens_.fail(name_, "a grid or an edge list must start its line");
    if (is_edges) {
      close_blocks();
      parse_edges(context_, name_, std::move(*loops_[0].count));
      return true;
    }
    if (sees_record(tokens_)) {
      tokens_.next();
      if (parse_fields(context_)) tokens_.fail(name_, "a record must fit on one line");
      tokens_.expect(")");
      add_loops();
    } else {
      parse_elements();
    }
    return loops_.size() == 2;
  }

 private:
  bool parse_heads() {
    while (tokens_.accept("[")) {
      if (loops_.size() == 2)
        tokens_.fail(name_, "an array has at most two dimensions; use repeat for more");
      blocks_.push_back(std::make_unique<InnerBlock>(context_, true));
      context_.block->is_cell = !loops_.empty();
      loops_.push_back(
          {.name = Name(name_.text, name_.offset + loops_.size()), .is_row = !loops_.empty()});
      parse_loop_head(context_, loops_.back());
      tokens_.expect("]");
    }
    tokens_.expect(":");
    const bool is_edges = tokens_.sees("(", 1) &&
                          (tokens_.sees("graph") || tokens_.sees("tree") || tokens_.sees("dag"));
    if (is_edges && (loops_.size() != 1 || !is_plain()))
      tokens_.fail(name_, "an edge list needs one plain count, as in edges[m]");
    return is_edges;
  }

  bool is_plain() const {
    return std::ranges::all_of(loops_,
                               [](const Loop& loop) { return loop.count && !loop.counter; });
  }

  void parse_elements() {
    std::optional<Expression> count = loops_[0].count;
    if (count && loops_.size() == 2) {
      count = loops_[1].count
                  ? std::optional(make(context_, Op::multiply, {*count, *loops_[1].count}))
                  : std::nullopt;
    }
    const int rank = static_cast<int>(loops_.size());
    // Declared first, so that an element's bounds can name earlier elements.
    const int slot = is_plain() ? -1 : context_.declare(name_, name_.text, rank, nullptr);
    const ParsedKind parsed = parse_kind(context_, count);
    if (parsed.length != nullptr) {
      add_single(context_, name_, parsed, group_of(context_, name_, *parsed.kind));
      return add_loops();
    }
    if (is_plain()) {
      close_blocks();
      Array array{context_.declare(name_, name_.text, rank, parsed.kind, parsed.text),
                  std::move(*loops_[0].count)};
      if (rank == 2) array.columns = std::move(loops_[1].count);
      return add_step(context_, std::move(array));
    }
    if (!parsed.kind->quotas.empty())
      tokens_.fail(name_, "with needs plain counts, as in grid[n][m]");
    context_.script.variables[slot].kind = parsed.kind;
    add_step(context_, Scalar{slot, group_of(context_, name_, *parsed.kind), true});
    for (Loop& loop : loops_) loop.fills = slot;
    add_loops();
    context_.visible.push_back(slot);
  }

  void close_blocks() {
    while (!blocks_.empty()) blocks_.pop_back();
  }

  void add_loops() {
    for (std::size_t at = loops_.size(); at-- > 0;) {
      blocks_.pop_back();
      add_step(context_, loops_[at]);
      if (at == 1) add_step(context_, EndLine{});
    }
  }

  Context& context_;
  Tokens& tokens_;
  const Token& name_;
  std::vector<Loop> loops_;
  std::vector<std::unique_ptr<InnerBlock>> blocks_;
};

/// `hidden x: 1..9, y: 1..9 as S = x + y, D = x - y back (S + D) / 2, (S - D) / 2`.
void parse_hidden(Context& context) {
  Tokens& tokens = context.tokens;
  const Token& start = tokens.next();
  Hidden hidden;
  std::vector<const Token*> names;
  std::vector<int> secrets;
  {
    const InnerBlock inner(context, false);
    hidden.values = inner.get();
    parse_fields(context);
    for (const Step& step : inner.get()->steps) {
      const auto* scalar = std::get_if<Scalar>(&step);
      if (scalar == nullptr) tokens.fail(start, "hidden fields must be single numbers");
      secrets.push_back(scalar->slot);
    }
    tokens.expect("as");
    do {
      names.push_back(&tokens.expect(Token::Kind::word, "the name of a written value"));
      tokens.expect("=");
      hidden.forward.push_back(parse_count(context));
    } while (tokens.accept(","));
  }
  for (const Token* name : names) {
    hidden.shown.push_back(context.declare(*name, name->text, 0, nullptr));
    hidden.shown_names.emplace_back(name->text);
  }
  tokens.expect("back");
  for (std::size_t at = 0; at < secrets.size(); ++at) {
    if (at > 0) tokens.expect(",");
    hidden.backward.push_back(parse_count(context));
  }
  context.visible.insert(context.visible.end(), secrets.begin(), secrets.end());
  add_step(context, std::move(hidden));
}

}  // namespace

void parse_loop_head(Context& context, Loop& loop) {
  Tokens& tokens = context.tokens;
  loop.body = context.block;
  const Token& start = tokens.peek();
  if (tokens.sees(Token::Kind::word) && tokens.sees("in", 1)) {
    tokens.next();
    tokens.next();
    loop.counter_start = parse_count(context);
    tokens.expect("..");
    const Expression last = make(context, Op::add, {parse_count(context), constant(1)});
    loop.count = make(context, Op::subtract, {last, loop.counter_start});
    loop.counter = context.declare(start, start.text, 0, nullptr);
    return;
  }
  const bool named = tokens.sees(Token::Kind::word) && tokens.sees("=", 1);
  if (named) {
    loop.name = Name(tokens.next().text, start.offset);
    tokens.next();
  }
  const Token& first = tokens.peek();
  Bounds bounds = parse_bounds(context);
  if (bounds.low.decimals > 0) tokens.fail(first, "this must be a whole number");
  if (!named && tokens.text_from(first).find("..") == std::string_view::npos) {
    loop.count = std::move(bounds.low);
    return;
  }
  // The length is known only once the list is over, so it belongs to the block around.
  loop.length = context.declare(start, named ? start.text : std::string_view(), 0,
                                kind_of(context, std::move(bounds)));
  context.script.variables.back().block = context.block->parent;
  context.visible.pop_back();
}

bool parse_fields(Context& context) {
  Tokens& tokens = context.tokens;
  for (bool starts_line = true;; starts_line = false) {
    if (tokens.sees(Token::Kind::string) || tokens.sees(Token::Kind::number) ||
        (tokens.sees("-") && tokens.sees(Token::Kind::number, 1))) {
      const Token& first = tokens.peek();
      tokens.accept("-");
      const Token& literal = tokens.next();
      if (looks_like_thousands(context.script.source, literal)) {
        context.warn(literal,
                     fmt::format("{} is read as a field of its own: a comma cannot group digits",
                                 literal.text));
      }
      if (literal.string.starts_with(' ') || literal.string.ends_with(' '))
        tokens.fail(literal, "text must not start or end with a space");
      add_step(context, Literal{literal.kind == Token::Kind::string ? context.keep(literal.string)
                                                                    : tokens.text_from(first)});
      if (tokens.sees(Token::Kind::word) || tokens.sees("(")) continue;
    } else if (tokens.sees("(")) {
      parse_pair(context);
    } else if (!tokens.sees(Token::Kind::word)) {
      tokens.fail_expecting("a field, as in N: 1..100");
    } else if (tokens.sees("hidden") && tokens.sees(Token::Kind::word, 1)) {
      parse_hidden(context);
    } else if (!tokens.sees("[", 1)) {
      parse_singles(context);
    } else if (ArrayParser(context).parse(starts_line)) {
      return true;
    }
    if (!tokens.accept(",")) return false;
  }
}

void parse_line(Context& context) {
  if (!parse_fields(context)) add_step(context, EndLine{});
  context.tokens.expect(Token::Kind::line_end, "a comma or the end of the line");
}

}  // namespace refute::language
