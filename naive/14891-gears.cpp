// Gears, by keeping each gear as the text of its teeth and moving the characters.
//
// A command first decides how every gear turns, and only then turns them.
//
// Cost: O(K) time.

#include <algorithm>
#include <array>
#include <iostream>
#include <string>

constexpr int kGears = 4;
constexpr int kRightTooth = 2;
constexpr int kLeftTooth = 6;
constexpr int kClockwise = 1;
constexpr int kCounterClockwise = -1;

using Gears = std::array<std::string, kGears>;

bool poles_differ(const std::string& left, const std::string& right) {
  return left[kRightTooth] != right[kLeftTooth];
}

void carry_out(Gears& gears, int chosen, int direction) {
  std::array<int, kGears> turn = {};  // 0 for a gear that stays still
  turn[chosen] = direction;
  for (int gear = chosen + 1; gear < kGears; ++gear) {
    if (poles_differ(gears[gear - 1], gears[gear])) turn[gear] = -turn[gear - 1];
  }
  for (int gear = chosen - 1; gear >= 0; --gear) {
    if (poles_differ(gears[gear], gears[gear + 1])) turn[gear] = -turn[gear + 1];
  }

  for (int gear = 0; gear < kGears; ++gear) {
    std::string& teeth = gears[gear];
    if (turn[gear] == kClockwise) std::rotate(teeth.begin(), teeth.end() - 1, teeth.end());
    if (turn[gear] == kCounterClockwise) std::rotate(teeth.begin(), teeth.begin() + 1, teeth.end());
  }
}

int main() {
  Gears gears;
  for (std::string& teeth : gears) std::cin >> teeth;
  int command_count = 0;
  std::cin >> command_count;
  for (int command = 0; command < command_count; ++command) {
    int gear = 0;
    int direction = 0;
    std::cin >> gear >> direction;
    carry_out(gears, gear - 1, direction);
  }

  constexpr std::array<int, kGears> kPoints = {1, 2, 4, 8};
  int score = 0;
  for (int gear = 0; gear < kGears; ++gear) {
    if (gears[gear].front() == '1') score += kPoints[gear];
  }
  std::cout << score << '\n';
}
