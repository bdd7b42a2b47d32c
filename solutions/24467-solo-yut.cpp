// Playing Yut Alone: does the piece finish within ten turns?
//
// The board is not needed. All that matters is the number of steps left to finish, and stopping on
// a fork cuts it to a known smaller number. The input holds exactly the ten turns, so play all of
// it.
//
// Time: O(throws). Memory: O(1).

#include <cstdio>

namespace {

// Steps left to finish, that is, to go one beyond the home corner.
constexpr int kFromStart = 21;
constexpr int kFromCorner5TheLongWay = 16;
constexpr int kFromCorner5 = 12;
constexpr int kFromCorner10TheLongWay = 11;
constexpr int kFromCorner10 = 7;
constexpr int kFromCentreTheLongWay = 9;
constexpr int kFromCentre = 4;

enum class Route { kOuter, kDiagonal, kNoForkAhead };

struct Piece {
  Route route = Route::kOuter;
  int steps_left = kFromStart;

  void move(int steps) {
    steps_left -= steps;
    if (route == Route::kOuter && steps_left == kFromCorner5TheLongWay) {
      *this = {Route::kDiagonal, kFromCorner5};
    } else if (route == Route::kOuter && steps_left == kFromCorner10TheLongWay) {
      *this = {Route::kNoForkAhead, kFromCorner10};
    } else if (route == Route::kDiagonal && steps_left == kFromCentreTheLongWay) {
      *this = {Route::kNoForkAhead, kFromCentre};
    }
  }
};

int steps_of(const char (&sticks)[5]) {
  int backs = 0;
  for (const char stick : sticks) backs += stick == '0';
  return backs == 0 ? 5 : backs;
}

}  // namespace

int main() {
  Piece piece;
  char sticks[5] = {};
  while (std::scanf("%4s", sticks) == 1) piece.move(steps_of(sticks));
  std::puts(piece.steps_left <= 0 ? "WIN" : "LOSE");
}
