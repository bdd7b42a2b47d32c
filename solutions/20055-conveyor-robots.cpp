// Robots on a Conveyor Belt: the round in which K cells are worn out.
//
// The top of the belt is two bit masks, the robots and the cells with durability left, with
// position N as bit 0. Rotating is a shift. A robot walks if the cell ahead is usable and is either
// free or being left, which passes backwards along a queue of robots just as a carry does in an
// addition. Only the cells that lose durability are then visited one by one.
//
// Time: O(N max(A)), which bounds both the rounds and the steps walked. Memory: O(N).

#include <cstdint>
#include <cstdio>
#include <vector>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

using Positions = __uint128_t;

int lowest_bit(Positions positions) {
  const auto low = static_cast<std::uint64_t>(positions);
  if (low != 0) return __builtin_ctzll(low);
  return 64 + __builtin_ctzll(static_cast<std::uint64_t>(positions >> 64));
}

struct Belt {
  int loading_bit = 0;  // Position 1.
  std::vector<int> durability;
  int loading_cell = 0;  // The cell now at position 1.
  int worn_out = 0;
  Positions robots = 0;
  Positions usable = 0;

  explicit Belt(int length)
      : loading_bit(length - 1), durability(2 * length), usable((Positions{1} << length) - 1) {}

  int cell_count() const { return static_cast<int>(durability.size()); }

  void unload() { robots &= ~Positions{1}; }

  void wear(int bit) {
    int cell = loading_cell + loading_bit - bit;
    if (cell >= cell_count()) cell -= cell_count();
    if (--durability[cell] > 0) return;
    usable &= ~(Positions{1} << bit);
    ++worn_out;
  }

  void rotate() {
    loading_cell = (loading_cell == 0 ? cell_count() : loading_cell) - 1;
    usable >>= 1;
    if (durability[loading_cell] > 0) usable |= Positions{1} << loading_bit;
    robots >>= 1;
    unload();
  }

  void walk() {
    const Positions willing = robots & usable << 1;
    const Positions leaders = willing & ~(robots << 1);
    const Positions walkers = willing & ~(willing + leaders);
    robots = (robots & ~walkers) | walkers >> 1;
    for (Positions rest = walkers >> 1; rest != 0; rest &= rest - 1) wear(lowest_bit(rest));
    unload();
  }

  void load() {
    if (durability[loading_cell] == 0) return;
    robots |= Positions{1} << loading_bit;
    wear(loading_bit);
  }
};

}  // namespace

int main() {
  Belt belt(read_int());
  const int limit = read_int();
  for (int& durability : belt.durability) durability = read_int();

  int round = 0;
  while (belt.worn_out < limit) {
    ++round;
    belt.rotate();
    belt.walk();
    belt.load();
  }
  std::printf("%d\n", round);
}
