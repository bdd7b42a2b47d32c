// Monominodomino 2: drop blocks on two boards whose rows move rigidly.
//
// A board is 24 bits, four to a row with the floor lowest, so a block moves down by a shift and a
// row is cut out by two masks. Blue is a green board that gets each block with x and y exchanged.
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
constexpr Tiles kFloorRow = 0b1111;
constexpr Tiles kSingle = 0b1;
constexpr Tiles kSideBySide = 0b11;
constexpr Tiles kStacked = 0b1'0001;

struct Board {
  Tiles tiles = 0;
  int score = 0;

  void play(Tiles shape, int column) {
    drop(shape << column);
    clear_full_rows();
    while (tiles >> (kDarkRows * kWidth) != 0) tiles >>= kWidth;
  }

  // The pale zone is empty between turns, so the block can start there.
  void drop(Tiles block) {
    block <<= kDarkRows * kWidth;
    while ((block & kFloorRow) == 0 && (block >> kWidth & tiles) == 0) block >>= kWidth;
    tiles |= block;
  }

  // From the top down, so that the rows yet to be looked at stay where they are.
  void clear_full_rows() {
    for (int level = kDarkRows - 1; level >= 0; --level) {
      if ((tiles >> (level * kWidth) & kFloorRow) != kFloorRow) continue;
      const Tiles below = (Tiles{1} << (level * kWidth)) - 1;
      tiles = (tiles & below) | (tiles >> kWidth & ~below);
      ++score;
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
