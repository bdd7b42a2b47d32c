// Dice Yut: the largest total that four pieces can score with ten known rolls.
//
// The pieces are alike, so a position is the set of occupied squares, one bit each, and the number
// of pieces still on START. A depth-first search tries every move, and gives a line up when even
// the best score that any piece could make on each turn left would not beat the best total so far.
//
// Time: O(4^10 / 4!) positions at the very most; the bound leaves far fewer. Memory: O(1).

#include <cstdint>
#include <cstdio>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

constexpr int kTurns = 10;
constexpr int kPieces = 4;
constexpr int kStart = 0;
constexpr int kFinish = 32;

struct Square {
  int score;
  int red_arrow;
  int blue_arrow = kStart;  // No arrow leads to START, so it stands for "none".
};

// clang-format off
constexpr Square kBoard[] = {
    {0, 1},                                                 // 0: START
    {2, 2},   {4, 3},   {6, 4},   {8, 5},   {10, 6, 21},    // 1-20: the outer track
    {12, 7},  {14, 8},  {16, 9},  {18, 10}, {20, 11, 24},
    {22, 12}, {24, 13}, {26, 14}, {28, 15}, {30, 16, 26},
    {32, 17}, {34, 18}, {36, 19}, {38, 20}, {40, kFinish},
    {13, 22}, {16, 23}, {19, 29},                           // 21-23: inwards from 10
    {22, 25}, {24, 29},                                     // 24-25: inwards from 20
    {28, 27}, {27, 28}, {26, 29},                           // 26-28: inwards from 30
    {25, 30}, {30, 31}, {35, 20},                           // 29-31: from the centre to 40
    {0, kFinish},                                           // 32: FINISH
};
// clang-format on

using Squares = std::uint32_t;

// FINISH holds any number of pieces and none leaves it, so it is in no set.
Squares only(int square) {
  return square == kFinish ? 0 : Squares{1} << square;
}

int destination(int from, int roll) {
  const Square& first = kBoard[from];
  int square = first.blue_arrow != kStart ? first.blue_arrow : first.red_arrow;
  for (int step = 1; step < roll; ++step) square = kBoard[square].red_arrow;
  return square;
}

struct Game {
  int lands_on[kTurns][kFinish] = {};
  int most_from_turn[kTurns + 1] = {};
  int best_total = 0;

  void read_rolls() {
    Squares reachable = only(kStart);
    for (int turn = 0; turn < kTurns; ++turn) {
      const int roll = read_int();
      for (Squares rest = reachable; rest != 0; rest &= rest - 1) {
        const int from = __builtin_ctz(rest);
        const int to = destination(from, roll);
        lands_on[turn][from] = to;
        reachable |= only(to);
        if (kBoard[to].score > most_from_turn[turn]) most_from_turn[turn] = kBoard[to].score;
      }
    }
    for (int turn = kTurns - 1; turn >= 0; --turn) most_from_turn[turn] += most_from_turn[turn + 1];
  }

  void search(int turn, Squares occupied, int waiting, int total) {
    if (total + most_from_turn[turn] <= best_total) return;
    if (turn == kTurns) {
      best_total = total;
      return;
    }
    // The farthest piece goes first: it tends to score most, and an early good total prunes more.
    for (Squares movable = occupied | (waiting > 0 ? only(kStart) : 0); movable != 0;) {
      const int from = 31 - __builtin_clz(movable);
      movable &= ~only(from);
      const int to = lands_on[turn][from];
      if ((occupied & only(to)) != 0) continue;
      search(turn + 1, (occupied & ~only(from)) | only(to), from == kStart ? waiting - 1 : waiting,
             total + kBoard[to].score);
    }
  }
};

}  // namespace

int main() {
  Game game;
  game.read_rolls();
  game.search(0, 0, kPieces, 0);
  std::printf("%d\n", game.best_total);
}
