// Bomberman 2: the grid after N seconds.
//
// At even times the grid is full. At odd times it holds the cells that the previous odd time's
// bombs did not blast; call that step f. Three steps give the same as one, so from time 3 on the
// odd times alternate between f(grid) and f(f(grid)). The first grid itself need not ever come
// back.
//
// Time and memory: O(R C), whatever N is.

#include <cstdio>
#include <vector>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

char read_letter() {
  char letter = 0;
  return std::scanf(" %c", &letter) == 1 ? letter : '\0';
}

constexpr char kBomb = 'O';
constexpr char kEmpty = '.';

struct Grid {
  int rows;
  int columns;
  std::vector<char> cells;

  bool has_bomb(int row, int column) const {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return false;
    return cells[row * columns + column] == kBomb;
  }
};

// The grid two seconds later: filled with new bombs, then blasted by the old ones.
Grid after_blast(const Grid& old) {
  Grid next = old;
  for (int row = 0; row < old.rows; ++row) {
    for (int column = 0; column < old.columns; ++column) {
      const bool blasted = old.has_bomb(row, column) || old.has_bomb(row - 1, column) ||
                           old.has_bomb(row + 1, column) || old.has_bomb(row, column - 1) ||
                           old.has_bomb(row, column + 1);
      next.cells[row * old.columns + column] = blasted ? kEmpty : kBomb;
    }
  }
  return next;
}

}  // namespace

int main() {
  const int rows = read_int();
  const int columns = read_int();
  const int time = read_int();
  Grid grid{rows, columns, std::vector<char>(rows * columns)};
  for (char& cell : grid.cells) cell = read_letter();

  if (time % 2 == 0) {
    grid.cells.assign(grid.cells.size(), kBomb);
  } else if (time % 4 == 3) {
    grid = after_blast(grid);
  } else if (time > 1) {
    grid = after_blast(after_blast(grid));
  }

  for (int row = 0; row < rows; ++row) std::printf("%.*s\n", columns, &grid.cells[row * columns]);
}
