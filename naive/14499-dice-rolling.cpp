// Rolling a Die, by keeping the value of each of its six named faces.
//
// Cost: O(N M + K) time.

#include <iostream>
#include <vector>

enum Command { kEast = 1, kWest = 2, kNorth = 3, kSouth = 4 };

struct Die {
  int top = 0;
  int bottom = 0;
  int north = 0;
  int south = 0;
  int east = 0;
  int west = 0;
};

// The face ahead goes underneath and the face behind comes up.
void tip(Die& die, int& ahead, int& behind) {
  const int old_top = die.top;
  die.top = behind;
  behind = die.bottom;
  die.bottom = ahead;
  ahead = old_top;
}

void roll(Die& die, int command) {
  if (command == kEast) tip(die, die.east, die.west);
  if (command == kWest) tip(die, die.west, die.east);
  if (command == kNorth) tip(die, die.north, die.south);
  if (command == kSouth) tip(die, die.south, die.north);
}

int main() {
  int rows = 0;
  int columns = 0;
  int row = 0;
  int column = 0;
  int command_count = 0;
  std::cin >> rows >> columns >> row >> column >> command_count;
  std::vector<std::vector<int>> map(rows, std::vector<int>(columns));
  for (std::vector<int>& line : map) {
    for (int& cell : line) std::cin >> cell;
  }

  Die die;
  for (int index = 0; index < command_count; ++index) {
    int command = 0;
    std::cin >> command;
    int next_row = row;
    int next_column = column;
    if (command == kEast) ++next_column;
    if (command == kWest) --next_column;
    if (command == kNorth) --next_row;
    if (command == kSouth) ++next_row;
    if (next_row < 0 || next_row >= rows || next_column < 0 || next_column >= columns) continue;

    row = next_row;
    column = next_column;
    roll(die, command);
    int& cell = map[row][column];
    if (cell == 0) {
      cell = die.bottom;
    } else {
      die.bottom = cell;
      cell = 0;
    }
    std::cout << die.top << '\n';
  }
}
