// Wizard Shark and Tornado, by carrying the statement's 5 x 5 picture along the spiral.
//
// The picture is turned with the tornado at every corner.
//
// Cost: O(N^2) time.

#include <array>
#include <iostream>
#include <vector>

constexpr int kPictureSide = 5;
constexpr int kReach = 2;

using Picture = std::array<std::array<int, kPictureSide>, kPictureSide>;
using Grid = std::vector<std::vector<long long>>;

// Percentages round the cell just entered, for a move to the left.
constexpr Picture kMovingLeft = {{
    {0, 0, 2, 0, 0},
    {0, 10, 7, 1, 0},
    {5, 0, 0, 0, 0},
    {0, 10, 7, 1, 0},
    {0, 0, 2, 0, 0},
}};

struct Tornado {
  int row = 0;
  int column = 0;
  int row_step = 0;
  int column_step = -1;
  Picture percent = kMovingLeft;
  long long lost_sand = 0;
};

void turn_counter_clockwise(Tornado& tornado) {
  const Tornado before = tornado;
  tornado.row_step = -before.column_step;
  tornado.column_step = before.row_step;
  for (int row = 0; row < kPictureSide; ++row) {
    for (int column = 0; column < kPictureSide; ++column) {
      tornado.percent[kPictureSide - 1 - column][row] = before.percent[row][column];
    }
  }
}

void add_sand(Tornado& tornado, Grid& grid, int row, int column, long long amount) {
  const int side = static_cast<int>(grid.size());
  if (0 <= row && row < side && 0 <= column && column < side) {
    grid[row][column] += amount;
  } else {
    tornado.lost_sand += amount;
  }
}

void move_and_scatter(Tornado& tornado, Grid& grid) {
  tornado.row += tornado.row_step;
  tornado.column += tornado.column_step;
  const long long sand = grid[tornado.row][tornado.column];
  grid[tornado.row][tornado.column] = 0;

  long long remainder = sand;
  for (int down = -kReach; down <= kReach; ++down) {
    for (int right = -kReach; right <= kReach; ++right) {
      const long long share = sand * tornado.percent[kReach + down][kReach + right] / 100;
      add_sand(tornado, grid, tornado.row + down, tornado.column + right, share);
      remainder -= share;
    }
  }
  const int row_ahead = tornado.row + tornado.row_step;
  add_sand(tornado, grid, row_ahead, tornado.column + tornado.column_step, remainder);
}

// The legs of the spiral are 1, 1, 2, 2, 3, 3, ... cells long; the top left corner cuts one short.
long long sand_blown_off(Grid& grid) {
  Tornado tornado;
  tornado.row = tornado.column = static_cast<int>(grid.size()) / 2;
  for (int leg = 0;; ++leg) {
    for (int step = 0; step < leg / 2 + 1; ++step) {
      move_and_scatter(tornado, grid);
      if (tornado.row == 0 && tornado.column == 0) return tornado.lost_sand;
    }
    turn_counter_clockwise(tornado);
  }
}

int main() {
  int side = 0;
  std::cin >> side;
  Grid grid(side, std::vector<long long>(side));
  for (std::vector<long long>& line : grid) {
    for (long long& sand : line) std::cin >> sand;
  }
  std::cout << sand_blown_off(grid) << '\n';
}
