// Wizard Shark and Tornado: the sand that a spiralling tornado blows off the grid.
//
// Give the grid a margin two cells wide and store it row by row. A direction is then one offset,
// the scatter pattern is written once in terms of "ahead" and "to the side", and no cell needs a
// bounds check. The tornado never enters the margin, so the sand lost is all the sand less what
// is left on the grid.
//
// Time and memory: O(N^2).

#include <cstdio>
#include <vector>

namespace {

// Returns the next input byte, or EOF. Reading by blocks is several times faster than scanf.
inline int read_byte() {
  static char block[1 << 15];
  static std::size_t size = 0;
  static std::size_t next = 0;
  if (next == size) {
    size = std::fread(block, 1, sizeof block, stdin);
    next = 0;
    if (size == 0) return EOF;
  }
  return block[next++];
}

int read_int() {
  int byte = read_byte();
  while (byte != EOF && byte < '0') byte = read_byte();
  int value = 0;
  for (; byte >= '0'; byte = read_byte()) value = value * 10 + (byte - '0');
  return value;
}

constexpr int kMargin = 2;

struct Share {
  int ahead;
  int aside;
  int percent;
};

constexpr Share kShares[] = {
    {-1, -1, 1}, {-1, 1, 1},  {0, -1, 7}, {0, 1, 7}, {0, -2, 2},
    {0, 2, 2},   {1, -1, 10}, {1, 1, 10}, {2, 0, 5},
};

void scatter(std::vector<int>& sand, int cell, int ahead, int aside) {
  const long long lifted = sand[cell];
  int remainder = sand[cell];
  sand[cell] = 0;
  for (const Share& share : kShares) {
    const int amount = static_cast<int>(lifted * share.percent / 100);
    sand[cell + share.ahead * ahead + share.aside * aside] += amount;
    remainder -= amount;
  }
  sand[cell + ahead] += remainder;
}

}  // namespace

int main() {
  const int side = read_int();
  const int width = side + 2 * kMargin;
  const auto cell_at = [width](int row, int column) {
    return (row + kMargin) * width + column + kMargin;
  };
  std::vector<int> sand(width * width);
  int lost = 0;  // All the sand, until what is still on the grid is taken off at the end.
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const int amount = read_int();
      sand[cell_at(row, column)] = amount;
      lost += amount;
    }
  }

  const int steps[] = {-1, width, 1, -width};  // Left, down, right, up.
  const int last_cell = cell_at(0, 0);
  int tornado = cell_at(side / 2, side / 2);
  for (int leg = 0; tornado != last_cell; ++leg) {
    const int ahead = steps[leg % 4];
    const int aside = steps[(leg + 1) % 4];
    for (int moves = leg / 2 + 1; moves > 0 && tornado != last_cell; --moves) {
      tornado += ahead;
      scatter(sand, tornado, ahead, aside);
    }
  }

  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) lost -= sand[cell_at(row, column)];
  }
  std::printf("%d\n", lost);
}
