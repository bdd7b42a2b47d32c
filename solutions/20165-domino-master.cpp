// The Patient Domino Master: the attacker's score and the final board.
//
// A chain is one walk along a line that carries a single number: how many more cells the dominoes
// fallen so far can reach. Each fall pays for at most five cells of walking, and a round raises
// only one domino, so all the walks together are linear.
//
// Time: O(N M + R). Memory: O(N M).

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

struct Domino {
  int height = 0;
  bool standing = true;
};

struct Board {
  int rows;
  int columns;
  std::vector<Domino> dominoes;

  bool contains(int row, int column) const {
    return row >= 1 && row <= rows && column >= 1 && column <= columns;
  }

  Domino& at(int row, int column) { return dominoes[(row - 1) * columns + column - 1]; }

  // Returns how many dominoes fall.
  int attack(int row, int column, char direction) {
    const int row_step = (direction == 'S') - (direction == 'N');
    const int column_step = (direction == 'E') - (direction == 'W');
    int fallen = 0;
    for (int reach = 1; reach > 0 && contains(row, column); --reach) {
      Domino& domino = at(row, column);
      if (domino.standing) {
        domino.standing = false;
        ++fallen;
        if (domino.height > reach) reach = domino.height;
      }
      row += row_step;
      column += column_step;
    }
    return fallen;
  }
};

}  // namespace

int main() {
  const int rows = read_int();
  const int columns = read_int();
  const int rounds = read_int();
  Board board{rows, columns, std::vector<Domino>(rows * columns)};
  for (Domino& domino : board.dominoes) domino.height = read_int();

  int score = 0;
  for (int round = 0; round < rounds; ++round) {
    const int attack_row = read_int();
    const int attack_column = read_int();
    score += board.attack(attack_row, attack_column, read_letter());
    const int defence_row = read_int();
    const int defence_column = read_int();
    board.at(defence_row, defence_column).standing = true;
  }

  std::printf("%d\n", score);
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      std::putchar(board.at(row, column).standing ? 'S' : 'F');
      std::putchar(column < columns ? ' ' : '\n');
    }
  }
}
