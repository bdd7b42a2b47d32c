// Teenage Shark, by trying every meal the shark can choose, each on its own copy of the grid.
//
// A fish is found by looking through the grid for its number.
//
// Cost: at most 3 choices for each of 15 meals, and far fewer on so small a grid.

#include <algorithm>
#include <array>
#include <iostream>
#include <optional>
#include <utility>

constexpr int kSide = 4;
constexpr int kFishCount = 16;
constexpr int kNoFish = 0;

struct Cell {
  int row = 0;
  int column = 0;
};

// Directions 1 to 8: up, then counter-clockwise.
constexpr std::array<Cell, 8> kSteps = {
    {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}}};

struct Fish {
  int number = kNoFish;
  int direction = 1;
};

using Grid = std::array<std::array<Fish, kSide>, kSide>;

Fish& at(Grid& grid, Cell cell) {
  return grid[cell.row][cell.column];
}

bool is_inside(Cell cell) {
  return 0 <= cell.row && cell.row < kSide && 0 <= cell.column && cell.column < kSide;
}

Cell ahead(Cell cell, int direction) {
  const Cell step = kSteps[direction - 1];
  return {cell.row + step.row, cell.column + step.column};
}

std::optional<Cell> find_fish(const Grid& grid, int number) {
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      if (grid[row][column].number == number) return Cell{row, column};
    }
  }
  return std::nullopt;
}

void move_fish(Grid& grid, Cell cell, Cell shark) {
  Fish& fish = at(grid, cell);
  for (int turns = 0; turns < 8; ++turns) {
    const Cell target = ahead(cell, fish.direction);
    const bool holds_shark = target.row == shark.row && target.column == shark.column;
    if (is_inside(target) && !holds_shark) {
      std::swap(fish, at(grid, target));
      return;
    }
    fish.direction = fish.direction % 8 + 1;
  }
}

// The most that the shark can eat, starting with the fish in the cell `shark`.
int best_sum(Grid grid, Cell shark) {
  const Fish eaten = at(grid, shark);
  at(grid, shark).number = kNoFish;

  for (int number = 1; number <= kFishCount; ++number) {
    if (const std::optional<Cell> cell = find_fish(grid, number)) move_fish(grid, *cell, shark);
  }

  int best_later = 0;
  for (Cell cell = ahead(shark, eaten.direction); is_inside(cell);
       cell = ahead(cell, eaten.direction)) {
    if (at(grid, cell).number != kNoFish) best_later = std::max(best_later, best_sum(grid, cell));
  }
  return eaten.number + best_later;
}

int main() {
  Grid grid;
  for (auto& row : grid) {
    for (Fish& fish : row) std::cin >> fish.number >> fish.direction;
  }
  std::cout << best_sum(grid, {0, 0}) << '\n';
}
