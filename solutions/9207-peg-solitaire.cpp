// Peg Solitaire: the fewest pegs that can be left, and the moves that it takes.
//
// The pegs are a bit mask, so three shifts find every jump in one direction. Each move removes one
// peg, so the task is the longest game: a depth-first search that enters each position once, and
// stops as soon as a single peg is left.
//
// Time and memory: O(positions within reach), a few thousand at most with 8 pegs, for each board.

#include <cstdint>
#include <cstdio>
#include <unordered_set>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

char read_letter() {
  char letter = 0;
  return std::scanf(" %c", &letter) == 1 ? letter : '\0';
}

using Cells = std::uint64_t;
constexpr int kRows = 5;
constexpr int kColumns = 9;
constexpr int kWidth = kColumns + 1;  // A column without holes keeps jumps from wrapping round.
constexpr int kSteps[] = {1, kWidth};

struct Search {
  Cells holes = 0;
  int fewest_pegs = 0;
  std::unordered_set<Cells> seen;

  void play(Cells pegs, int peg_count) {
    if (peg_count < fewest_pegs) fewest_pegs = peg_count;
    if (fewest_pegs <= 1 || !seen.insert(pegs).second) return;
    const Cells empty = holes & ~pegs;
    for (const int step : kSteps) {
      // A jump flips three cells in a line: a peg in the middle, and exactly one of the two ends.
      const Cells forwards = pegs & pegs >> step & empty >> (2 * step);
      const Cells backwards = empty & pegs >> step & pegs >> (2 * step);
      const Cells line = 1 | Cells{1} << step | Cells{1} << (2 * step);
      for (Cells jumps = forwards | backwards; jumps != 0; jumps &= jumps - 1) {
        play(pegs ^ line << __builtin_ctzll(jumps), peg_count - 1);
      }
    }
  }
};

}  // namespace

int main() {
  for (int boards = read_int(); boards > 0; --boards) {
    Search search;
    Cells pegs = 0;
    for (int row = 0; row < kRows; ++row) {
      for (int column = 0; column < kColumns; ++column) {
        const Cells cell = Cells{1} << (row * kWidth + column);
        const char letter = read_letter();
        if (letter != '#') search.holes |= cell;
        if (letter == 'o') pegs |= cell;
      }
    }
    const int peg_count = __builtin_popcountll(pegs);
    search.fewest_pegs = peg_count;
    search.play(pegs, peg_count);
    std::printf("%d %d\n", search.fewest_pegs, peg_count - search.fewest_pegs);
  }
}
