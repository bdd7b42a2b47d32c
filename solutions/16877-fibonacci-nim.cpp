// Fibonacci Nim: the first player wins unless the piles' Grundy values XOR to 0.
//
// Find the values one at a time, each as a bitset over the pile sizes. Going upwards, a size gets
// the current value if it has no smaller one and no move leads to a size that has this one. A move
// longer than a word looks only at finished words, so a shift tries it for 64 sizes at once, and a
// move longer than a block for 512. The short moves are applied within the word until it settles.
//
// Values 1 to 3 need no search: value v belongs to the sizes of value 0, moved up by v. Moving the
// set keeps what defines it (no move inside it, a move into it from every larger size outside), and
// the copies cannot overlap, because 1, 2 and 3 are moves.
//
// Time: about O(G N + G P log P / 64), for a largest pile of P and G <= 16 values.
// Memory: O(N + P / 64).

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstring>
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

using Word = std::uint64_t;
constexpr int kWordBits = 64;
constexpr int kBlockWords = 8;
using Block = std::array<Word, kBlockWords>;

constexpr int kShortMoves[] = {1, 2, 3, 5, 8, 13, 21, 34, 55};
constexpr int kMediumMoves[] = {89, 144, 233, 377};
constexpr int kLongMoves[] = {610,    987,    1597,   2584,   4181,    6765,
                              10946,  17711,  28657,  46368,  75025,   121393,
                              196418, 317811, 514229, 832040, 1346269, 2178309};

Word short_move_above(Word sizes) {
  Word above = 0;
#pragma GCC unroll 9
  for (const int move : kShortMoves) above |= sizes << move;
  return above;
}

bool is_full(const Block& block) {
  Word common = ~Word{0};
#pragma GCC unroll 8
  for (const Word word : block) common &= word;
  return common == ~Word{0};
}

// A set of pile sizes. A block of zeros comes first, so that a move may look below size 0.
class Sizes {
 public:
  explicit Sizes(int words) : words_(kBlockWords + words) {}

  Word& operator[](int word) { return words_[kBlockWords + word]; }

  bool contains(int size) const {
    return (words_[kBlockWords + size / kWordBits] >> (size % kWordBits) & 1) != 0;
  }

  // Those of a word's sizes from which the move leads into this set. No move is a multiple of 64.
  Word reached_from(int word, int move) const {
    const Word* const source = words_.data() + kBlockWords + word - move / kWordBits;
    const int shift = move % kWordBits;
    return source[0] << shift | source[-1] >> (kWordBits - shift);
  }

 private:
  std::vector<Word> words_;
};

class GrundySieve {
 public:
  explicit GrundySieve(int largest_pile)
      : words_(largest_pile / kWordBits + 1),
        valued_(words_ + kBlockWords),
        chosen_(words_ + kBlockWords) {}

  bool has_value(int size) const { return valued_.contains(size); }

  // To be called for 0, 1, 2, ... in turn.
  void assign(int value) {
    if (value >= 1 && value <= 3) {
      for (int word = 0; word < words_; ++word) valued_[word] |= chosen_.reached_from(word, value);
      return;
    }
    for (int first = 0; first < words_; first += kBlockWords) {
      Block ruled_out;
      std::memcpy(ruled_out.data(), &valued_[first], sizeof ruled_out);
      if (!is_full(ruled_out)) rule_out_long_moves(first, ruled_out);
      if (is_full(ruled_out)) {  // The usual case for the high values, which are rare.
        std::memset(&chosen_[first], 0, sizeof(Block));
        continue;
      }
      for (int i = 0; i < kBlockWords && first + i < words_; ++i) {
        choose(first + i, ruled_out[i]);
      }
    }
  }

 private:
  // Unrolled, this is a row of vector shifts by constants, of the kind that every x86-64 has.
  void rule_out_long_moves(int first, Block& ruled_out) const {
#pragma GCC unroll 18
    for (const int move : kLongMoves) {
      if (move / kWordBits >= first + kBlockWords) break;
#pragma GCC unroll 4
      for (int i = 0; i < kBlockWords; ++i) ruled_out[i] |= chosen_.reached_from(first + i, move);
    }
  }

  // Gives the current value to the sizes of one word that should have it.
  void choose(int word, Word ruled_out) {
#pragma GCC unroll 4
    for (const int move : kMediumMoves) ruled_out |= chosen_.reached_from(word, move);
#pragma GCC unroll 9
    for (const int move : kShortMoves) ruled_out |= chosen_[word - 1] >> (kWordBits - move);

    // A size depends only on smaller ones, so each round settles at least one more from below.
    // Few candidates are a short move apart, and two or three rounds usually settle all of them.
    const Word candidates = ~ruled_out;
    Word chosen = candidates;
    for (Word before = 0; chosen != before;) {
      before = chosen;
      chosen = candidates & ~short_move_above(before);
    }
    chosen_[word] = chosen;
    valued_[word] |= chosen;
  }

  int words_;
  Sizes valued_;  // The sizes that have a value so far.
  Sizes chosen_;  // The sizes of the value last searched for.
};

}  // namespace

int main() {
  std::vector<int> piles(read_int());
  int largest = 0;
  for (int& pile : piles) {
    pile = read_int();
    if (pile > largest) largest = pile;
  }

  GrundySieve sieve(largest);
  int nim_sum = 0;
  for (int value = 0; !piles.empty(); ++value) {
    sieve.assign(value);
    std::size_t without_value = 0;
    for (const int pile : piles) {
      piles[without_value] = pile;
      without_value += sieve.has_value(pile) ? 0 : 1;
    }
    if ((piles.size() - without_value) % 2 == 1) nim_sum ^= value;
    piles.resize(without_value);
  }
  std::puts(nim_sum != 0 ? "koosaga" : "cubelover");
}
