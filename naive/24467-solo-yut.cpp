// Playing Yut Alone, by walking the piece over the board's squares one step at a time.
//
// The piece carries the list of squares still ahead of it. Stopping on a fork replaces that list
// with the shorter way home.
//
//     10   9   8   7   6   5
//     11   c           a   4
//     12     d       b     3
//                M
//     13     e       g     2
//     14   f           h   1
//     15  16  17  18  19   H
//
// Cost: at most 21 steps.

#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
#include <string_view>

constexpr int kTurns = 10;

using Way = std::deque<std::string_view>;

int steps_for(const std::string& sticks) {
  const int backs = static_cast<int>(std::count(sticks.begin(), sticks.end(), '0'));
  return backs == 0 ? 5 : backs;
}

bool finishes() {
  Way ahead = {"1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",  "9",  "10",
               "11", "12", "13", "14", "15", "16", "17", "18", "19", "H"};
  std::string_view square = "H";
  std::string sticks;
  for (int turn = 0; turn < kTurns && std::cin >> sticks;) {
    const bool throws_again = sticks == "0000" || sticks == "1111";
    if (!throws_again) ++turn;
    for (int step = steps_for(sticks); step > 0; --step) {
      if (ahead.empty()) return true;  // this step goes beyond home
      square = ahead.front();
      ahead.pop_front();
    }
    if (square == "5") ahead = {"a", "b", "M", "e", "f", "15", "16", "17", "18", "19", "H"};
    if (square == "10") ahead = {"c", "d", "M", "g", "h", "H"};
    if (square == "M") ahead = {"g", "h", "H"};
  }
  return false;
}

int main() {
  std::cout << (finishes() ? "WIN" : "LOSE") << '\n';
}
