// The Triangle Game, by laying the triangles round the centre in every order and every rotation.
//
// A triangle is laid only if it matches the one before it.
//
// Cost: at most 6! * 3^6 = 524,880 hexagons a data set.

#include <algorithm>
#include <array>
#include <iostream>

constexpr int kTriangles = 6;
constexpr int kNoHexagon = -1;

// Edges in clockwise order: the spokes shared with the previous and next triangle, and the rim.
struct Triangle {
  int in = 0;
  int rim = 0;
  int out = 0;
};

using Ring = std::array<Triangle, kTriangles>;

Triangle rotated(const Triangle& triangle) {
  return {triangle.rim, triangle.out, triangle.in};
}

// The best score over all rotations of the triangles from `place` on.
int best_over_rotations(Ring& ring, int place) {
  if (place == kTriangles) {
    if (ring.back().out != ring.front().in) return kNoHexagon;
    int score = 0;
    for (const Triangle& triangle : ring) score += triangle.rim;
    return score;
  }
  int best = kNoHexagon;
  for (int turn = 0; turn < 3; ++turn) {
    ring[place] = rotated(ring[place]);
    if (place == 0 || ring[place - 1].out == ring[place].in) {
      best = std::max(best, best_over_rotations(ring, place + 1));
    }
  }
  return best;
}

int best_score(const Ring& triangles) {
  std::array<int, kTriangles> order = {0, 1, 2, 3, 4, 5};
  int best = kNoHexagon;
  do {
    Ring ring;
    for (int place = 0; place < kTriangles; ++place) ring[place] = triangles[order[place]];
    best = std::max(best, best_over_rotations(ring, 0));
  } while (std::next_permutation(order.begin(), order.end()));
  return best;
}

int main() {
  char separator = '$';
  do {
    Ring triangles;
    for (Triangle& triangle : triangles) std::cin >> triangle.in >> triangle.rim >> triangle.out;
    const int best = best_score(triangles);
    if (best == kNoHexagon) {
      std::cout << "none\n";
    } else {
      std::cout << best << '\n';
    }
  } while (std::cin >> separator && separator == '*');
}
