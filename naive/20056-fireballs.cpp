// Wizard Shark and Fireballs, by putting each fireball in its cell's list and visiting every cell.
//
// Cost: O(K (N^2 + F)) time, where F <= 4 N^2 is the number of fireballs.

#include <array>
#include <iostream>
#include <vector>

constexpr std::array<int, 8> kRowStep = {-1, -1, 0, 1, 1, 1, 0, -1};
constexpr std::array<int, 8> kColumnStep = {0, 1, 1, 1, 0, -1, -1, -1};

struct Fireball {
  int row = 0;
  int column = 0;
  int mass = 0;
  int speed = 0;
  int direction = 0;
};

using Fireballs = std::vector<Fireball>;

// The coordinate in 1..side that is the same place on a grid that wraps round.
int wrapped(int coordinate, int side) {
  return ((coordinate - 1) % side + side) % side + 1;
}

// Adds to `survivors` whatever becomes of the fireballs that ended their move in one cell.
void settle(const Fireballs& together, Fireballs& survivors) {
  if (together.empty()) return;
  const Fireball& first = together.front();
  if (together.size() == 1) {
    survivors.push_back(first);
    return;
  }

  int total_mass = 0;
  int total_speed = 0;
  bool all_even = true;
  bool all_odd = true;
  for (const Fireball& fireball : together) {
    total_mass += fireball.mass;
    total_speed += fireball.speed;
    if (fireball.direction % 2 == 0) {
      all_odd = false;
    } else {
      all_even = false;
    }
  }
  const int mass = total_mass / 5;
  const int speed = total_speed / static_cast<int>(together.size());
  if (mass == 0) return;
  for (int direction = all_even || all_odd ? 0 : 1; direction < 8; direction += 2) {
    survivors.push_back({first.row, first.column, mass, speed, direction});
  }
}

int main() {
  int side = 0;
  int fireball_count = 0;
  int rounds = 0;
  std::cin >> side >> fireball_count >> rounds;
  Fireballs fireballs(fireball_count);
  for (Fireball& fireball : fireballs) {
    std::cin >> fireball.row >> fireball.column >> fireball.mass >> fireball.speed >>
        fireball.direction;
  }

  std::vector<std::vector<Fireballs>> grid(side, std::vector<Fireballs>(side));
  for (int round = 0; round < rounds; ++round) {
    for (Fireball& fireball : fireballs) {
      const int down = fireball.speed * kRowStep[fireball.direction];
      const int right = fireball.speed * kColumnStep[fireball.direction];
      fireball.row = wrapped(fireball.row + down, side);
      fireball.column = wrapped(fireball.column + right, side);
      grid[fireball.row - 1][fireball.column - 1].push_back(fireball);
    }
    fireballs.clear();
    for (std::vector<Fireballs>& line : grid) {
      for (Fireballs& cell : line) {
        settle(cell, fireballs);
        cell.clear();
      }
    }
  }

  int total_mass = 0;
  for (const Fireball& fireball : fireballs) total_mass += fireball.mass;
  std::cout << total_mass << '\n';
}
