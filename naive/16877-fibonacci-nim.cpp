// Fibonacci Nim, by searching the game tree of all the piles together.
//
// The player to move wins if some move leaves a position in which the other player loses. With no
// stones left there is no move: the other player has just taken the last stone. Each position is
// decided once and remembered.
//
// Cost: up to (P1 + 1) * ... * (PN + 1) positions, so only a few small piles are feasible.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <map>
#include <vector>

class Game {
 public:
  explicit Game(int largest_pile) {
    int amount = 1;
    int next = 2;
    while (amount <= largest_pile) {
      amounts_.push_back(amount);
      const int sum = amount + next;
      amount = next;
      next = sum;
    }
    // Any order gives the same answer; large moves first keep the recursion shallow.
    std::reverse(amounts_.begin(), amounts_.end());
  }

  // The piles are kept sorted, because their order makes no difference to the game.
  bool mover_wins(const std::vector<int>& piles) {
    const auto known = decided_.find(piles);
    if (known != decided_.end()) return known->second;
    const bool wins = has_winning_move(piles);
    decided_.emplace(piles, wins);
    return wins;
  }

 private:
  bool has_winning_move(const std::vector<int>& piles) {
    std::vector<int> after;
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
      for (const int amount : amounts_) {
        if (amount > piles[pile]) continue;
        after = piles;
        after[pile] -= amount;
        std::sort(after.begin(), after.end());
        if (!mover_wins(after)) return true;
      }
    }
    return false;
  }

  std::vector<int> amounts_;
  std::map<std::vector<int>, bool> decided_;
};

int main() {
  int pile_count = 0;
  std::cin >> pile_count;
  std::vector<int> piles(pile_count);
  for (int& pile : piles) std::cin >> pile;
  std::sort(piles.begin(), piles.end());

  Game game(piles.back());
  std::cout << (game.mover_wins(piles) ? "koosaga" : "cubelover") << '\n';
}
