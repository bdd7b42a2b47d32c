// Teenage Shark: the largest sum of fish numbers that the shark can eat.
//
// Only the shark has a choice, of at most three cells, so search all its games depth first. The sea
// is a few dozen bytes, copied for each choice instead of undone. It records each fish's cell as
// well as each cell's fish, so that nobody is searched for, and a border stands in for bounds
// checks.
//
// Time: O(16) for each position; the small grid keeps these to hundreds, far below 3^15.
// Memory: O(1).

#include <cstdint>
#include <cstdio>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

constexpr int kSide = 4;
constexpr int kFish = kSide * kSide;
constexpr int kWidth = kSide + 2;
constexpr int kDirections = 8;
constexpr int kSteps[kDirections] = {-kWidth, -kWidth - 1, -1, kWidth - 1,
                                     kWidth,  kWidth + 1,  1,  -kWidth + 1};

// What a cell holds, when it is not a fish's number.
constexpr std::int8_t kEmpty = 0;
constexpr std::int8_t kBlocked = -1;  // The border or the shark.

constexpr int cell_at(int row, int column) {
  return (row + 1) * kWidth + column + 1;
}

struct Sea {
  std::int8_t holds[kWidth * kWidth];
  std::uint8_t cell_of[kFish + 1];
  std::uint8_t direction_of[kFish + 1];

  void place(int fish, int cell) {
    holds[cell] = static_cast<std::int8_t>(fish);
    cell_of[fish] = cell;
  }

  void move_fish() {
    for (int fish = 1; fish <= kFish; ++fish) {
      const int from = cell_of[fish];
      if (holds[from] != fish) continue;  // Eaten.
      int direction = direction_of[fish];
      while (holds[from + kSteps[direction]] == kBlocked) direction = (direction + 1) % kDirections;
      direction_of[fish] = direction;
      const int to = from + kSteps[direction];
      place(holds[to], from);
      place(fish, to);
    }
  }
};

// The most that the shark can eat, starting with the fish on `shark`.
int best_meal(Sea sea, int shark) {
  const int eaten = static_cast<std::uint8_t>(sea.holds[shark]);
  const int step = kSteps[sea.direction_of[eaten]];
  sea.holds[shark] = kBlocked;
  sea.move_fish();
  sea.holds[shark] = kEmpty;

  int best_rest = 0;
  for (int cell = shark + step; sea.holds[cell] != kBlocked; cell += step) {
    if (sea.holds[cell] == kEmpty) continue;
    const int rest = best_meal(sea, cell);
    if (rest > best_rest) best_rest = rest;
  }
  return eaten + best_rest;
}

}  // namespace

int main() {
  Sea sea{};
  for (std::int8_t& cell : sea.holds) cell = kBlocked;
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const int fish = read_int();
      sea.place(fish, cell_at(row, column));
      sea.direction_of[fish] = read_int() - 1;
    }
  }
  std::printf("%d\n", best_meal(sea, cell_at(0, 0)));
}
