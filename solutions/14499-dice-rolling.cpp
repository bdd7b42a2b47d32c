// Rolling a Die: print the top value after each roll.
//
// A roll moves four of the six values one place round a ring of faces, so a table of one ring per
// command is all the geometry there is.
//
// Time: O(N M + K). Memory: O(N M).

#include <cstdio>
#include <vector>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

enum Face { kTop, kBottom, kEast, kWest, kNorth, kSouth, kFaces };

// The values travel top -> leading -> bottom -> trailing -> top.
struct Command {
  int row_step;
  int column_step;
  Face leading;
  Face trailing;
};

constexpr Command kCommands[] = {
    {0, 1, kEast, kWest},
    {0, -1, kWest, kEast},
    {-1, 0, kNorth, kSouth},
    {1, 0, kSouth, kNorth},
};

void roll(int (&die)[kFaces], const Command& command) {
  const int old_top = die[kTop];
  die[kTop] = die[command.trailing];
  die[command.trailing] = die[kBottom];
  die[kBottom] = die[command.leading];
  die[command.leading] = old_top;
}

}  // namespace

int main() {
  const int rows = read_int();
  const int columns = read_int();
  int row = read_int();
  int column = read_int();
  const int command_count = read_int();
  std::vector<int> map(rows * columns);
  for (int& cell : map) cell = read_int();

  int die[kFaces] = {};
  for (int i = 0; i < command_count; ++i) {
    const Command& command = kCommands[read_int() - 1];
    const int next_row = row + command.row_step;
    const int next_column = column + command.column_step;
    if (next_row < 0 || next_row >= rows || next_column < 0 || next_column >= columns) continue;
    row = next_row;
    column = next_column;
    roll(die, command);

    int& cell = map[row * columns + column];
    if (cell == 0) {
      cell = die[kBottom];
    } else {
      die[kBottom] = cell;
      cell = 0;
    }
    std::printf("%d\n", die[kTop]);
  }
}
