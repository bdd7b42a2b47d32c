// Who's on First: find the one player for whom exactly one claim is false.
//
// Keep two sets of players as bit masks: those who, as first baseman, would make none of the claims
// so far false, and those who would make exactly one false. Each claim updates both at once.
//
// Time: O(1) for each claim. Memory: O(1).

#include <cstdio>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

constexpr int kClaims = 9;
constexpr unsigned kAllPlayers = 0b11'1111'1110;  // Bit A is player A.

}  // namespace

int main() {
  unsigned none_false = kAllPlayers;
  unsigned one_false = 0;
  for (int claim = 0; claim < kClaims; ++claim) {
    const bool says_is = read_int() == 1;
    const unsigned named = 1U << read_int();
    const unsigned true_for = says_is ? named : ~named;
    one_false = (one_false & true_for) | (none_false & ~true_for);
    none_false &= true_for;
  }

  const bool identified = __builtin_popcount(one_false) == 1;
  std::printf("%d\n", identified ? __builtin_ctz(one_false) : -1);
}
