// Monominodomino: drop blocks on two boards where everything falls after a row is cleared.
//
// A board is 24 bits, four to a row with the floor lowest, and a second mask marks the left tiles
// of the side-by-side dominoes. A stacked domino falls just as two single tiles would, so it needs
// no mark. Dropping the blocks again from the lowest up settles the board in one pass. Blue is a
// green board that gets each block with x and y exchanged.
//
// Time: O(N). Memory: O(1).

#include <cstdint>
#include <cstdio>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

using Tiles = std::uint32_t;
constexpr int kWidth = 4;
constexpr int kDarkRows = 4;
constexpr int kRows = 6;
constexpr Tiles kFloorRow = 0b1111;
constexpr Tiles kSingle = 0b1;
constexpr Tiles kSideBySide = 0b11;
constexpr Tiles kStacked = 0b1'0001;

struct Board {
  Tiles tiles = 0;
  Tiles left_halves = 0;
  int score = 0;

  void play(Tiles shape, int column) {
    drop(shape, kDarkRows * kWidth + column);
    while (clear_full_rows()) settle();
    while (tiles >> (kDarkRows * kWidth) != 0) {
      tiles >>= kWidth;
      left_halves >>= kWidth;
    }
  }

  // Lets go of a block whose lowest, leftmost tile is on `cell`.
  void drop(Tiles shape, int cell) {
    while (cell >= kWidth && (shape << (cell - kWidth) & tiles) == 0) cell -= kWidth;
    tiles |= shape << cell;
    if (shape == kSideBySide) left_halves |= kSingle << cell;
  }

  bool clear_full_rows() {
    const int old_score = score;
    for (int level = 0; level < kRows; ++level) {
      const Tiles row = kFloorRow << (level * kWidth);
      if ((tiles & row) != row) continue;
      tiles &= ~row;
      left_halves &= ~row;
      ++score;
    }
    return score != old_score;
  }

  void settle() {
    Tiles falling = tiles;
    const Tiles falling_halves = left_halves;
    tiles = 0;
    left_halves = 0;
    while (falling != 0) {
      const int cell = __builtin_ctz(falling);
      const Tiles shape = (falling_halves >> cell & 1) != 0 ? kSideBySide : kSingle;
      falling &= ~(shape << cell);
      drop(shape, cell);
    }
  }
};

}  // namespace

int main() {
  constexpr Tiles kOnGreen[] = {kSingle, kSideBySide, kStacked};
  constexpr Tiles kOnBlue[] = {kSingle, kStacked, kSideBySide};
  Board green;
  Board blue;
  for (int blocks = read_int(); blocks > 0; --blocks) {
    const int type = read_int() - 1;
    const int x = read_int();
    const int y = read_int();
    green.play(kOnGreen[type], y);
    blue.play(kOnBlue[type], x);
  }
  const int occupied = __builtin_popcount(green.tiles) + __builtin_popcount(blue.tiles);
  std::printf("%d\n%d\n", green.score + blue.score, occupied);
}
