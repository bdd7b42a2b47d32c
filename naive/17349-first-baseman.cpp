// Who's on First, by trying every pair of a first baseman and a liar.
//
// A pair fits if the liar's claim is false and the other eight are true.
//
// Cost: 9 * 9 pairs of 9 claims each.

#include <array>
#include <iostream>
#include <set>

constexpr int kPlayers = 9;

struct Claim {
  bool is_first_baseman = false;
  int player = 0;
};

using Claims = std::array<Claim, kPlayers>;

bool fits(const Claims& claims, int first_baseman, int liar) {
  for (int speaker = 1; speaker <= kPlayers; ++speaker) {
    const Claim& claim = claims[speaker - 1];
    const bool is_true = (claim.player == first_baseman) == claim.is_first_baseman;
    const bool should_be_true = speaker != liar;
    if (is_true != should_be_true) return false;
  }
  return true;
}

int main() {
  Claims claims;
  for (Claim& claim : claims) std::cin >> claim.is_first_baseman >> claim.player;

  std::set<int> possible;
  for (int first_baseman = 1; first_baseman <= kPlayers; ++first_baseman) {
    for (int liar = 1; liar <= kPlayers; ++liar) {
      if (fits(claims, first_baseman, liar)) possible.insert(first_baseman);
    }
  }
  std::cout << (possible.size() == 1 ? *possible.begin() : -1) << '\n';
}
