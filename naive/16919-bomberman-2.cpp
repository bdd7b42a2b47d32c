// Bomberman 2, by living through every second and noting when each bomb was planted.
//
// Cost: O(N R C) time, so only a small N is feasible.

#include <iostream>
#include <utility>
#include <vector>

constexpr int kEmpty = -1;
constexpr int kFuse = 3;

class Grid {
 public:
  Grid(int rows, int columns)
      : rows_(rows), columns_(columns), planted_at_(rows, std::vector<int>(columns)) {}

  void read() {
    for (std::vector<int>& line : planted_at_) {
      for (int& cell : line) {
        char symbol = '.';
        std::cin >> symbol;
        cell = symbol == 'O' ? 0 : kEmpty;
      }
    }
  }

  void plant(int now) {
    for (std::vector<int>& line : planted_at_) {
      for (int& cell : line) {
        if (cell == kEmpty) cell = now;
      }
    }
  }

  // The bombs are listed before any goes off, so that neighbours do not remove one another.
  void explode(int now) {
    exploding_.clear();
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        const int planted = planted_at_[row][column];
        if (planted != kEmpty && planted + kFuse == now) exploding_.emplace_back(row, column);
      }
    }
    for (const auto& [row, column] : exploding_) {
      clear(row, column);
      clear(row - 1, column);
      clear(row + 1, column);
      clear(row, column - 1);
      clear(row, column + 1);
    }
  }

  void print() const {
    for (const std::vector<int>& line : planted_at_) {
      for (const int cell : line) std::cout << (cell == kEmpty ? '.' : 'O');
      std::cout << '\n';
    }
  }

 private:
  void clear(int row, int column) {
    if (row < 0 || row >= rows_ || column < 0 || column >= columns_) return;
    planted_at_[row][column] = kEmpty;
  }

  int rows_;
  int columns_;
  std::vector<std::vector<int>> planted_at_;
  std::vector<std::pair<int, int>> exploding_;
};

int main() {
  int rows = 0;
  int columns = 0;
  int seconds = 0;
  std::cin >> rows >> columns >> seconds;
  Grid grid(rows, columns);
  grid.read();
  for (int now = 1; now <= seconds; ++now) {
    if (now % 2 == 0) {
      grid.plant(now);
    } else {
      grid.explode(now);
    }
  }
  grid.print();
}
