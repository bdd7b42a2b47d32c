// Parses the fields that have a structure of their own: cells and edge lists.
#include "shape/language/context.hpp"

namespace refute::language {
namespace {

using Op = Expression::Op;

/// `cell(grid)`, `cell(grid == 0)` or `cell(rows, columns)`.
void parse_cells(Context& context, CellChoice& choice) {
  Tokens& tokens = context.tokens;
  tokens.expect("(");
  const Token& start = tokens.peek();
  Expression first = parse_elementwise(context);
  choice.grid = first_array(first);
  if (!choice.grid) {
    tokens.expect(",");
    choice.rows = std::move(first);
    choice.columns = parse_count(context);
  } else if (context.script.variables[*choice.grid].rank != 2) {
    tokens.fail(start, "a cell needs a grid, as in cell(grid == 0)");
  } else if (first.op != Op::element) {
    choice.allowed = std::move(first);
  }
  tokens.expect(")");
}

/// A range for both coordinates, as for points.
void parse_square(Context& context, CellChoice& choice) {
  const Token& start = context.tokens.peek();
  const Bounds bounds = parse_bounds(context);
  if (!bounds.high || bounds.low.decimals > 0 || bounds.high->decimals > 0) {
    context.tokens.fail(start, "a pair needs cell(...) or a closed range of whole numbers");
  }
  choice.first = bounds.low;
  choice.rows = choice.columns = make(
      context, Op::add, {make(context, Op::subtract, {*bounds.high, bounds.low}), constant(1)});
}

void parse_graph_option(Context& context, Graph& graph) {
  Tokens& tokens = context.tokens;
  if (tokens.accept("connected")) {
    graph.connected = true;
  } else if (tokens.accept("simple")) {
    graph.simple = Holds::always;
  } else if (tokens.accept("drawn")) {
    tokens.expect("simple");
    graph.simple = Holds::when_drawn;
  } else if (tokens.accept("multi")) {
    graph.simple = Holds::never;
  } else if (tokens.accept("loopless")) {
    graph.loopless = true;
  } else if (tokens.accept("directed")) {
    graph.directed = true;
  } else if (tokens.accept("ascending")) {
    graph.ascending = true;
  } else if (tokens.accept("from")) {
    graph.first = tokens.expect(Token::Kind::number, "0 or 1").number == 0 ? 0 : 1;
  } else {
    tokens.fail_expecting(
        "connected, simple, drawn simple, multi, loopless, directed, ascending or from 0");
  }
}

}  // namespace

void parse_pair(Context& context) {
  Tokens& tokens = context.tokens;
  tokens.expect("(");
  const Token& row = tokens.expect(Token::Kind::word, "a field's name");
  tokens.expect(",");
  const Token& column = tokens.expect(Token::Kind::word, "a field's name");
  tokens.expect(")");
  tokens.expect(":");
  const Token& start = tokens.peek();
  CellChoice choice{.first = constant(1)};
  if (tokens.accept("cell")) {
    parse_cells(context, choice);
  } else {
    parse_square(context, choice);
  }
  while (true) {
    if (const Holds holds = accept_distinct(tokens); holds != Holds::never) {
      choice.group = context.group_over_rounds(row, holds);
    } else if (tokens.accept("from")) {
      choice.first = parse_count(context);
    } else if (tokens.accept("except")) {
      tokens.expect("(");
      Expression excepted_row = parse_count(context);
      tokens.expect(",");
      choice.except = {std::move(excepted_row), parse_count(context)};
      tokens.expect(")");
    } else {
      break;
    }
  }
  choice.row = context.declare(row, row.text, 0, nullptr, tokens.text_from(start));
  choice.column = context.declare(column, column.text, 0, nullptr, tokens.text_from(start));
  context.block->steps.emplace_back(std::move(choice));
}

void parse_edges(Context& context, const Token& name, Expression count) {
  Tokens& tokens = context.tokens;
  EdgeList list{Name(name.text, name.offset), std::move(count)};
  const std::string_view form = tokens.next().text;
  if (form == "tree") list.graph = {.connected = true, .simple = Holds::always};
  if (form == "dag") list.graph = {.directed = true, .acyclic = true, .simple = Holds::when_drawn};
  tokens.expect("(");
  list.vertices = parse_count(context);
  while (tokens.accept(",")) parse_graph_option(context, list.graph);
  tokens.expect(")");
  if (tokens.accept(",")) {
    const InnerBlock rest(context, true);
    list.rest = rest.get();
    if (parse_fields(context)) tokens.fail(name, "what follows an edge must fit on its line");
  }
  context.block->steps.emplace_back(std::move(list));
}

}  // namespace refute::language
