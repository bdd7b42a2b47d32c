// Peg Solitaire, by playing every sequence of jumps on the board as it is drawn.
//
// Cost: a game has at most 7 jumps, and every game is played out; nothing is remembered.

#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <utility>

constexpr int kRows = 5;
constexpr int kColumns = 9;
constexpr std::array<std::pair<int, int>, 4> kDirections = {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

using Board = std::array<std::string, kRows>;

// Pegs left, then moves made: pairs compare in just the order that the statement asks for.
using Result = std::pair<int, int>;

bool holds(const Board& board, int row, int column, char content) {
  return 0 <= row && row < kRows && 0 <= column && column < kColumns &&
         board[row][column] == content;
}

Result best_result(Board& board, int pegs, int moves) {
  Result best = {pegs, moves};
  for (int row = 0; row < kRows; ++row) {
    for (int column = 0; column < kColumns; ++column) {
      if (board[row][column] != 'o') continue;
      for (const auto& [down, right] : kDirections) {
        if (!holds(board, row + down, column + right, 'o')) continue;
        if (!holds(board, row + 2 * down, column + 2 * right, '.')) continue;
        char& from = board[row][column];
        char& over = board[row + down][column + right];
        char& to = board[row + 2 * down][column + 2 * right];
        from = over = '.';
        to = 'o';
        best = std::min(best, best_result(board, pegs - 1, moves + 1));
        from = over = 'o';
        to = '.';
      }
    }
  }
  return best;
}

int main() {
  int board_count = 0;
  std::cin >> board_count;
  for (int index = 0; index < board_count; ++index) {
    Board board;
    int pegs = 0;
    for (std::string& row : board) {
      std::cin >> row;
      pegs += static_cast<int>(std::count(row.begin(), row.end(), 'o'));
    }
    const auto [pegs_left, moves] = best_result(board, pegs, 0);
    std::cout << pegs_left << ' ' << moves << '\n';
  }
}
