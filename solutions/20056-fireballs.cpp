// Wizard Shark and Fireballs: the total mass left after K rounds of moving and merging.
//
// Keep the fireballs in a list, and in each cell only the totals that a merge needs, so that a
// round costs nothing for the empty cells. Each fireball's step is reduced modulo N once, when it
// is made.
//
// Time: O(N^2 + K F) for up to F <= 4 N^2 fireballs at once. Memory: O(N^2).

#include <cstdio>
#include <vector>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

constexpr int kDirections = 8;
constexpr int kRowSteps[kDirections] = {-1, -1, 0, 1, 1, 1, 0, -1};
constexpr int kColumnSteps[kDirections] = {0, 1, 1, 1, 0, -1, -1, -1};

struct Fireball {
  int row;
  int column;
  int mass;
  int speed;
  int direction;
  int row_step;  // In 0..N-1, like column_step.
  int column_step;
};

struct Totals {
  int count = 0;
  int mass = 0;
  int speed = 0;
  int odd_directions = 0;
};

class Grid {
 public:
  explicit Grid(int side) : side_(side), cells_(side * side) {}

  Fireball launch(int row, int column, int mass, int speed, int direction) const {
    const int distance = speed % side_;
    const int row_step = wrap(side_ + kRowSteps[direction] * distance);
    const int column_step = wrap(side_ + kColumnSteps[direction] * distance);
    return {row, column, mass, speed, direction, row_step, column_step};
  }

  void move(std::vector<Fireball>& fireballs) {
    for (Fireball& fireball : fireballs) {
      fireball.row = wrap(fireball.row + fireball.row_step);
      fireball.column = wrap(fireball.column + fireball.column_step);
      Totals& cell = cell_of(fireball);
      ++cell.count;
      cell.mass += fireball.mass;
      cell.speed += fireball.speed;
      cell.odd_directions += fireball.direction % 2;
    }
  }

  // The first fireball of a cell deals with all of them, and leaves the cell's totals empty.
  void merge(std::vector<Fireball>& fireballs) {
    merged_.clear();
    for (const Fireball& fireball : fireballs) {
      Totals& cell = cell_of(fireball);
      if (cell.count == 1) merged_.push_back(fireball);
      if (cell.count >= 2) split(cell, fireball.row, fireball.column);
      cell = Totals{};
    }
    fireballs.swap(merged_);
  }

 private:
  int wrap(int coordinate) const { return coordinate >= side_ ? coordinate - side_ : coordinate; }

  Totals& cell_of(const Fireball& fireball) {
    return cells_[fireball.row * side_ + fireball.column];
  }

  void split(const Totals& cell, int row, int column) {
    const int mass = cell.mass / 5;
    if (mass == 0) return;
    const int speed = cell.speed / cell.count;
    const bool alike = cell.odd_directions == 0 || cell.odd_directions == cell.count;
    for (int direction = alike ? 0 : 1; direction < kDirections; direction += 2) {
      merged_.push_back(launch(row, column, mass, speed, direction));
    }
  }

  int side_;
  std::vector<Totals> cells_;
  std::vector<Fireball> merged_;
};

}  // namespace

int main() {
  Grid grid(read_int());
  std::vector<Fireball> fireballs(read_int());
  const int rounds = read_int();
  for (Fireball& fireball : fireballs) {
    const int row = read_int() - 1;
    const int column = read_int() - 1;
    const int mass = read_int();
    const int speed = read_int();
    fireball = grid.launch(row, column, mass, speed, read_int());
  }

  for (int round = 0; round < rounds && fireballs.size() > 1; ++round) {
    grid.move(fireballs);
    grid.merge(fireballs);
  }

  int total_mass = 0;
  for (const Fireball& fireball : fireballs) total_mass += fireball.mass;
  std::printf("%d\n", total_mass);
}
