// Pyroclastic Flow, by following the clock and marking every cell where the researcher could be.
//
// A cell's cover time comes straight from the formula, one volcano after another. He may wait or
// walk back; the search ends when the flows leave him nowhere to be.
//
// Cost: O(M N (V + T)) time, where T < 400 is the time at which the island is covered.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <utility>
#include <vector>

// Waiting, then the four moves.
constexpr std::array<std::pair<int, int>, 5> kSteps = {{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

struct Cell {
  int height = 0;
  int cover_time = std::numeric_limits<int>::max();
  bool has_volcano = false;
  bool could_be_here = false;
  bool could_be_here_next = false;
};

class Island {
 public:
  Island(int rows, int columns)
      : rows_(rows), columns_(columns), cells_(rows, std::vector<Cell>(columns)) {}

  Cell& at(int row, int column) { return cells_[row - 1][column - 1]; }

  void add_volcano(int volcano_row, int volcano_column, int eruption) {
    at(volcano_row, volcano_column).has_volcano = true;
    for (int row = 1; row <= rows_; ++row) {
      for (int column = 1; column <= columns_; ++column) {
        const int distance = std::abs(row - volcano_row) + std::abs(column - volcano_column);
        int& cover_time = at(row, column).cover_time;
        cover_time = std::min(cover_time, eruption + distance);
      }
    }
  }

  // Lets the unit of time that ends at `time` pass. Returns the greatest height at which he could
  // then be, or -1 if he could be nowhere.
  int advance_to(int time) {
    for (int row = 1; row <= rows_; ++row) {
      for (int column = 1; column <= columns_; ++column) {
        Cell& cell = at(row, column);
        cell.could_be_here_next =
            !cell.has_volcano && time < cell.cover_time && is_within_a_step(row, column);
      }
    }
    int highest = -1;
    for (std::vector<Cell>& line : cells_) {
      for (Cell& cell : line) {
        cell.could_be_here = cell.could_be_here_next;
        if (cell.could_be_here) highest = std::max(highest, cell.height);
      }
    }
    return highest;
  }

 private:
  bool is_within_a_step(int row, int column) {
    for (const auto& [down, right] : kSteps) {
      const int from_row = row + down;
      const int from_column = column + right;
      if (from_row < 1 || from_row > rows_ || from_column < 1 || from_column > columns_) continue;
      if (at(from_row, from_column).could_be_here) return true;
    }
    return false;
  }

  int rows_;
  int columns_;
  std::vector<std::vector<Cell>> cells_;
};

int main() {
  int rows = 0;
  int columns = 0;
  int volcano_count = 0;
  int start_row = 0;
  int start_column = 0;
  std::cin >> rows >> columns >> volcano_count >> start_row >> start_column;
  Island island(rows, columns);
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) std::cin >> island.at(row, column).height;
  }
  for (int volcano = 0; volcano < volcano_count; ++volcano) {
    int row = 0;
    int column = 0;
    int eruption = 0;
    std::cin >> row >> column >> eruption;
    island.add_volcano(row, column, eruption);
  }

  Cell& start = island.at(start_row, start_column);
  start.could_be_here = true;
  int best_height = start.height;
  int best_time = 0;
  for (int time = 1;; ++time) {
    const int height = island.advance_to(time);
    if (height < 0) break;
    if (height > best_height) {
      best_height = height;
      best_time = time;
    }
  }
  std::cout << best_height << ' ' << best_time << '\n';
}
