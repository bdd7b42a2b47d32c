// Fibonacci Nim: the first player wins unless the piles' Grundy values XOR to 0.
//
// The values are found one at a time, each as a bitset over the pile sizes. Going upwards, a size
// gets the current value if it has no smaller one and no move leads to a size that got this one.
// Moves longer than a word look only at finished words, so one shift tries a move for 64 sizes.
// The short moves are one mask, laid down once for each size that gets the value.
//
// Time: O(N G + P + G P log P / 64), for a largest pile of P and G <= 16 values.
// Memory: O(N + P / 64) words.

#include <cstdint>
#include <cstdio>
#include <vector>

namespace {

// Returns the next input byte, or EOF. Reading by blocks is several times faster than scanf.
int read_byte() {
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

using Word = std::uint64_t;
constexpr int kWordBits = 64;
constexpr Word kShortMoves = 1ULL << 1 | 1ULL << 2 | 1ULL << 3 | 1ULL << 5 | 1ULL << 8 |
                             1ULL << 13 | 1ULL << 21 | 1ULL << 34 | 1ULL << 55;

// Removes the sizes that get the next Grundy value from `unvalued`.
void assign_next_value(std::vector<Word>& unvalued) {
  const int words = static_cast<int>(unvalued.size());
  std::vector<Word> valued(words + 1);  // Word w is at w + 1, after a word of zeros.
  Word spill = 0;
  for (int word = 0; word < words; ++word) {
    Word ruled_out = spill;
    for (int move = 89, before = 55; move / kWordBits <= word;
         move += before, before = move - before) {
      const int source = word - move / kWordBits;
      const int shift = move % kWordBits;
      ruled_out |= valued[source + 1] << shift | valued[source] >> 1 >> (kWordBits - 1 - shift);
    }
    spill = 0;
    for (Word open = unvalued[word] & ~ruled_out; open != 0;) {
      const int bit = __builtin_ctzll(open);
      valued[word + 1] |= Word{1} << bit;
      open &= ~((kShortMoves | 1) << bit);
      spill |= kShortMoves >> 1 >> (kWordBits - 1 - bit);
    }
    unvalued[word] &= ~valued[word + 1];
  }
}

}  // namespace

int main() {
  std::vector<int> piles(read_int());
  int largest = 0;
  for (int& pile : piles) {
    pile = read_int();
    if (pile > largest) largest = pile;
  }

  std::vector<Word> unvalued(largest / kWordBits + 1, ~Word{0});
  int nim_sum = 0;
  for (int value = 0; !piles.empty(); ++value) {
    assign_next_value(unvalued);
    std::size_t kept = 0;
    for (const int pile : piles) {
      piles[kept] = pile;
      kept += unvalued[pile / kWordBits] >> (pile % kWordBits) & 1;
    }
    if ((piles.size() - kept) % 2 == 1) nim_sum ^= value;
    piles.resize(kept);
  }
  std::puts(nim_sum != 0 ? "koosaga" : "cubelover");
}
