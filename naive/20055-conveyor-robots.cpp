// Robots on a Conveyor Belt, by really moving all 2N cells in every round.
//
// The worn-out cells are counted afresh each time.
//
// Cost: O(N) time a round, for at most 2N * max(A) rounds.

#include <algorithm>
#include <iostream>
#include <vector>

struct Cell {
  int durability = 0;
  bool has_robot = false;
};

// Positions count from 0 here: robots are loaded at 0 and unloaded at N - 1.
using Belt = std::vector<Cell>;

bool can_take_robot(const Cell& cell) {
  return !cell.has_robot && cell.durability > 0;
}

void put_robot(Cell& cell) {
  cell.has_robot = true;
  --cell.durability;
}

void play_round(Belt& belt, int unloading) {
  std::rotate(belt.begin(), belt.end() - 1, belt.end());
  belt[unloading].has_robot = false;

  for (int position = unloading - 1; position >= 0; --position) {
    if (!belt[position].has_robot || !can_take_robot(belt[position + 1])) continue;
    belt[position].has_robot = false;
    put_robot(belt[position + 1]);
    belt[unloading].has_robot = false;
  }

  if (can_take_robot(belt.front())) put_robot(belt.front());
}

int count_worn_out(const Belt& belt) {
  int count = 0;
  for (const Cell& cell : belt) {
    if (cell.durability == 0) ++count;
  }
  return count;
}

int main() {
  int length = 0;
  int limit = 0;
  std::cin >> length >> limit;
  Belt belt(2 * length);
  for (Cell& cell : belt) std::cin >> cell.durability;

  int rounds = 0;
  do {
    play_round(belt, length - 1);
    ++rounds;
  } while (count_worn_out(belt) < limit);
  std::cout << rounds << '\n';
}
