// Lab Air Conditioners, by following each stream of wind on its own, cell by cell.
//
// A stream has only 4 N M combinations of a cell and a direction. After that many steps it has
// either left the lab or is repeating itself, so it is simply followed for that long.
//
// Cost: O(N M) time for each of at most 200 streams.

#include <array>
#include <iostream>
#include <vector>

enum Content {
  kVerticalPlate = 1,
  kHorizontalPlate = 2,
  kRisingMirror = 3,   // from bottom left to top right
  kFallingMirror = 4,  // from top left to bottom right
  kAirConditioner = 9,
};

struct Cell {
  int content = 0;
  bool reached = false;
};

using Lab = std::vector<std::vector<Cell>>;

struct Direction {
  int down = 0;
  int right = 0;
};

constexpr std::array<Direction, 4> kDirections = {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

Direction after_entering(int content, Direction wind) {
  if (content == kVerticalPlate) return {wind.down, -wind.right};
  if (content == kHorizontalPlate) return {-wind.down, wind.right};
  if (content == kRisingMirror) return {-wind.right, -wind.down};
  if (content == kFallingMirror) return {wind.right, wind.down};
  return wind;
}

void follow_stream(Lab& lab, int row, int column, Direction wind) {
  const int rows = static_cast<int>(lab.size());
  const int columns = static_cast<int>(lab.front().size());
  for (int step = 0; step < 4 * rows * columns; ++step) {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return;
    Cell& cell = lab[row][column];
    cell.reached = true;
    wind = after_entering(cell.content, wind);
    row += wind.down;
    column += wind.right;
  }
}

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  Lab lab(rows, std::vector<Cell>(columns));
  for (std::vector<Cell>& line : lab) {
    for (Cell& cell : line) std::cin >> cell.content;
  }

  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (lab[row][column].content != kAirConditioner) continue;
      for (const Direction wind : kDirections) follow_stream(lab, row, column, wind);
    }
  }

  int reached = 0;
  for (const std::vector<Cell>& line : lab) {
    for (const Cell& cell : line) reached += cell.reached ? 1 : 0;
  }
  std::cout << reached << '\n';
}
