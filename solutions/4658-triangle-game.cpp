// The Triangle Game: the best rim of a hexagon laid from six triangles with matching spokes.
//
// A hexagon can be turned, so the first triangle goes first, in each of its three rotations. The
// rest of the ring depends only on which triangles are used and on the edge left open, so a
// depth-first search remembers its result for each such pair; otherwise equal numbers would cost
// 5! * 3^6 rings.
//
// Time: O(3 * 2^5 * 15^2) for each data set at the very most. Memory: O(2^5 * 18).

#include <cstdint>
#include <cstdio>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

char read_letter() {
  char letter = 0;
  return std::scanf(" %c", &letter) == 1 ? letter : '\0';
}

constexpr int kTriangles = 6;
constexpr int kRotations = 3;
constexpr int kPlacements = kTriangles * kRotations;
constexpr unsigned kAllUsed = (1U << kTriangles) - 1;
constexpr int kNone = -1000;  // Stays negative after six rim numbers are added.

// A triangle in one rotation. Placement p belongs to triangle p / kRotations.
struct Placement {
  int in;
  int rim;
  int out;
};

using Placements = Placement[kPlacements];

class Ring {
 public:
  Ring(const Placements& placements, int first) : placements_(placements), first_(first) {}

  int best_score() { return placements_[first_].rim + best_rest(1, first_); }

 private:
  int best_rest(unsigned used, int last) {
    const int open_edge = placements_[last].out;
    if (used == kAllUsed) return open_edge == placements_[first_].in ? 0 : kNone;
    std::int16_t& known = known_[used / 2][last];
    if (known != 0) return known;

    int best = kNone;
    for (unsigned unused = kAllUsed & ~used; unused != 0; unused &= unused - 1) {
      const int triangle = __builtin_ctz(unused);
      for (int next = triangle * kRotations; next < (triangle + 1) * kRotations; ++next) {
        if (placements_[next].in != open_edge) continue;
        const int score = placements_[next].rim + best_rest(used | 1U << triangle, next);
        if (score > best) best = score;
      }
    }
    known = static_cast<std::int16_t>(best);
    return best;
  }

  const Placements& placements_;
  int first_;
  // The first triangle is always used, so its bit is left out. No result is 0.
  std::int16_t known_[kAllUsed / 2 + 1][kPlacements] = {};
};

void read_triangles(Placements& placements) {
  for (int first = 0; first < kPlacements; first += kRotations) {
    const int a = read_int();
    const int b = read_int();
    const int c = read_int();
    placements[first] = {a, b, c};
    placements[first + 1] = {b, c, a};
    placements[first + 2] = {c, a, b};
  }
}

}  // namespace

int main() {
  do {
    Placements placements;
    read_triangles(placements);
    int best = kNone;
    for (int first = 0; first < kRotations; ++first) {
      const int score = Ring(placements, first).best_score();
      if (score > best) best = score;
    }
    if (best > 0) {
      std::printf("%d\n", best);
    } else {
      std::puts("none");
    }
  } while (read_letter() == '*');
}
