// Fibonacci Nim by the textbook table, the baseline that the catalogue's solution is timed against.
//
// For each pile size, one pass over the Fibonacci numbers gathers the Grundy values within reach in
// a mask; the size's own value is the lowest one missing. The input is read as in the solution, so
// that the comparison is between the two tables.
//
// Time: O(N + P log P) for a largest pile of P. Memory: O(N + P).

#include <cstdio>
#include <vector>

namespace {

// Returns the next input byte, or EOF. Reading by blocks is several times faster than scanf.
inline int read_byte() {
  static char block[1 << 15];
  static std::size_t size = 0;
  static std::size_t next = 0;
  if (next == size) {
    size = std::fread(block, 1, sizeof block, stdin);
    next = 0;
    if (size == 0) return EOF;
  }
  return block[next++];
}

int read_int() {
  int byte = read_byte();
  while (byte != EOF && byte < '0') byte = read_byte();
  int value = 0;
  for (; byte >= '0'; byte = read_byte()) value = value * 10 + (byte - '0');
  return value;
}

}  // namespace

int main() {
  std::vector<int> piles(read_int());
  int largest = 0;
  for (int& pile : piles) {
    pile = read_int();
    if (pile > largest) largest = pile;
  }

  std::vector<int> moves = {1, 2};
  while (moves.back() <= largest) moves.push_back(moves.back() + moves[moves.size() - 2]);

  std::vector<unsigned char> grundy(largest + 1);
  for (int size = 1; size <= largest; ++size) {
    unsigned within_reach = 0;
    for (int i = 0; moves[i] <= size; ++i) within_reach |= 1U << grundy[size - moves[i]];
    grundy[size] = __builtin_ctz(~within_reach);
  }

  int nim_sum = 0;
  for (const int pile : piles) nim_sum ^= grundy[pile];
  std::puts(nim_sum != 0 ? "koosaga" : "cubelover");
}
