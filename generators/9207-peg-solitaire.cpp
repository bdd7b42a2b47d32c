// Peg Solitaire. Scattered pegs allow few jumps, so games are also played backwards from one peg.
#include <algorithm>
#include <array>
#include <refute/input.hpp>

namespace {

using namespace refute;

constexpr Value kRows = 5;
constexpr Value kColumns = 9;
constexpr Value kMostPegs = 8;
constexpr Value kPeg = 1;
constexpr std::array<Cell, 4> kSteps = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

using Pegs = std::vector<Cell>;

bool is_narrow(Value row) {
  return row == 0 || row == kRows - 1;
}

bool is_hole(Cell cell) {
  const Value margin = is_narrow(cell.row) ? 3 : 0;
  return cell.row >= 0 && cell.row < kRows && cell.column >= margin &&
         cell.column < kColumns - margin;
}

bool is_free(Cell cell, const Pegs& pegs) {
  return is_hole(cell) && std::ranges::find(pegs, cell) == pegs.end();
}

/// Adds pegs within `reach` of the centre until there are `count`.
void scatter(Pegs& pegs, Value count, Value reach, Random& random) {
  while (std::ssize(pegs) < count) {
    const Cell cell{random.between(0, kRows - 1), kColumns / 2 + random.between(-reach, reach)};
    if (is_free(cell, pegs)) pegs.push_back(cell);
  }
}

/// Undoes jumps, so that the pegs can be played down to one.
Pegs chain(Value count, Random& random) {
  Pegs pegs;
  scatter(pegs, 1, kColumns / 2, random);
  for (int tries = 0; tries < 100 && std::ssize(pegs) < count; ++tries) {
    Cell& landed = random.pick(pegs);
    const Cell step = random.pick(kSteps);
    const Cell over{landed.row + step.row, landed.column + step.column};
    const Cell from{over.row + step.row, over.column + step.column};
    if (!is_free(over, pegs) || !is_free(from, pegs)) continue;
    landed = from;
    pegs.push_back(over);
  }
  return pegs;
}

void suggest_pegs(Input& in, const Pegs& pegs) {
  Values holes;
  for (Value at = 0; at < kRows * kColumns; ++at) {
    const Cell cell{at / kColumns, at % kColumns};
    if (is_hole(cell)) holes.push_back(is_free(cell, pegs) ? 0 : kPeg);
  }
  in.suggest("hole", holes);
}

void propose(Input& in) {
  Pegs pegs;
  if (Random* random = in.family("huddled")) {
    scatter(pegs, kMostPegs, 1, *random);
  } else if (random = in.family("longest-games"); random != nullptr) {
    pegs = chain(kMostPegs, *random);
  } else if (random = in.proposal("chain and strays"); random != nullptr) {
    pegs = chain(random->between(2, kMostPegs), *random);
    scatter(pegs, random->between(0, kMostPegs), kColumns / 2, *random);
  } else if (random = in.proposal("scattered"); random != nullptr) {
    scatter(pegs, random->between(0, kMostPegs), kColumns / 2, *random);
  } else {
    return;
  }
  suggest_pegs(in, pegs);
}

void describe_board(Input& in) {
  Value pegs_left = kMostPegs;
  in.repeat("rows", kRows, [&](Value row) {
    const std::array pegs = {Quota{.value = kPeg, .most = pegs_left}};
    Domain contents = chars(".o");
    contents.quotas = pegs;
    if (is_narrow(row)) {
      in.literal("###");
      in.glue();
    }
    const Values holes = in.array("hole", is_narrow(row) ? 3 : kColumns, contents);
    if (is_narrow(row)) {
      in.glue();
      in.literal("###");
    }
    in.end_line();
    pegs_left -= std::ranges::count(holes, kPeg);
  });
}

}  // namespace

void describe(Input& in) {
  const Value boards = in.integer("N", 1, 100);
  in.end_line();
  in.repeat("boards", boards, [&](Value index) {
    if (index > 0) in.end_line();
    propose(in);
    describe_board(in);
  });
}
