// The Patient Domino Master, by letting each falling domino push those within its reach.
//
// Cost: O(N M + R max(N, M)) time, as one attack stays within one row or column.

#include <iostream>
#include <vector>

struct Domino {
  int height = 0;
  bool standing = true;
};

using Board = std::vector<std::vector<Domino>>;

struct Step {
  int down = 0;
  int right = 0;
};

Step step_towards(char direction) {
  if (direction == 'E') return {0, 1};
  if (direction == 'W') return {0, -1};
  if (direction == 'S') return {1, 0};
  return {-1, 0};
}

// Returns how many dominoes fall. Rows and columns count from 0 here.
int push(Board& board, int row, int column, Step step) {
  const int rows = static_cast<int>(board.size());
  const int columns = static_cast<int>(board.front().size());
  if (row < 0 || row >= rows || column < 0 || column >= columns) return 0;
  Domino& domino = board[row][column];
  if (!domino.standing) return 0;

  domino.standing = false;
  int fallen = 1;
  for (int distance = 1; distance < domino.height; ++distance) {
    fallen += push(board, row + distance * step.down, column + distance * step.right, step);
  }
  return fallen;
}

int main() {
  int rows = 0;
  int columns = 0;
  int rounds = 0;
  std::cin >> rows >> columns >> rounds;
  Board board(rows, std::vector<Domino>(columns));
  for (std::vector<Domino>& line : board) {
    for (Domino& domino : line) std::cin >> domino.height;
  }

  int score = 0;
  for (int round = 0; round < rounds; ++round) {
    int row = 0;
    int column = 0;
    char direction = ' ';
    std::cin >> row >> column >> direction;
    score += push(board, row - 1, column - 1, step_towards(direction));
    std::cin >> row >> column;
    board[row - 1][column - 1].standing = true;
  }

  std::cout << score << '\n';
  for (const std::vector<Domino>& line : board) {
    for (int column = 0; column < columns; ++column) {
      std::cout << (line[column].standing ? 'S' : 'F') << (column + 1 < columns ? ' ' : '\n');
    }
  }
}
