// Dice Yut, by trying every piece on every turn and walking it along the arrows step by step.
//
// Cost: at most 4^10 games, about a million.

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <iostream>
#include <iterator>

struct Square {
  int score = 0;
  const Square* red = nullptr;
  const Square* blue = nullptr;
};

class Board {
 public:
  // Every track is built from its far end, so that each arrow has a square to point at.
  Board() {
    finish_ = add_square(0, nullptr);
    Square* forty = add_track({40}, finish_);
    Square* centre = add_track({25, 30, 35}, forty);
    Square* thirty = add_track({30, 32, 34, 36, 38}, forty);
    Square* twenty = add_track({20, 22, 24, 26, 28}, thirty);
    Square* ten = add_track({10, 12, 14, 16, 18}, twenty);
    start_ = add_track({0, 2, 4, 6, 8}, ten);
    ten->blue = add_track({13, 16, 19}, centre);
    twenty->blue = add_track({22, 24}, centre);
    thirty->blue = add_track({28, 27, 26}, centre);
  }

  // The squares point at one another, so a copy would point into the original.
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;

  const Square* start() const { return start_; }
  const Square* finish() const { return finish_; }

  const Square* walk(const Square* square, int steps) const {
    for (int step = 0; step < steps && square != finish_; ++step) {
      square = step == 0 && square->blue != nullptr ? square->blue : square->red;
    }
    return square;
  }

 private:
  Square* add_square(int score, const Square* red) {
    squares_[used_] = {score, red, nullptr};
    return &squares_[used_++];
  }

  // Joins new squares by red arrows, the last of them to `end`, and returns the first.
  Square* add_track(std::initializer_list<int> scores, Square* end) {
    Square* first = end;
    for (auto score = std::rbegin(scores); score != std::rend(scores); ++score) {
      first = add_square(*score, first);
    }
    return first;
  }

  std::array<Square, 33> squares_;
  std::size_t used_ = 0;
  Square* start_ = nullptr;
  Square* finish_ = nullptr;
};

using Rolls = std::array<int, 10>;
using Pieces = std::array<const Square*, 4>;

// The most that can be scored from `turn` on.
int best_total(const Board& board, const Rolls& rolls, Pieces& pieces, std::size_t turn) {
  if (turn == rolls.size()) return 0;
  int best = 0;
  for (const Square*& piece : pieces) {
    const Square* from = piece;
    if (from == board.finish()) continue;
    const Square* to = board.walk(from, rolls[turn]);
    const bool occupied = std::find(pieces.begin(), pieces.end(), to) != pieces.end();
    if (occupied && to != board.finish()) continue;
    piece = to;
    best = std::max(best, to->score + best_total(board, rolls, pieces, turn + 1));
    piece = from;
  }
  return best;
}

int main() {
  Rolls rolls = {};
  for (int& roll : rolls) std::cin >> roll;
  const Board board;
  Pieces pieces = {};
  pieces.fill(board.start());
  std::cout << best_total(board, rolls, pieces, 0) << '\n';
}
