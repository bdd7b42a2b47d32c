// Cubing, by turning small cubes in space.
//
// The cube is 27 cubies at the points of {-1, 0, 1}^3, with x to the right, y up and z to the
// front. Each is painted on all six sides like the solved cube. A move rotates the cubies of one
// layer about its axis: both where they are and which way their sides face.
//
// Cost: 27 cubies looked at a move, so O(n) time a test case.

#include <array>
#include <iostream>
#include <string>
#include <vector>

struct Vector {
  int x = 0;
  int y = 0;
  int z = 0;
};

int dot(Vector a, Vector b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

Vector cross(Vector a, Vector b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// A quarter turn, clockwise for someone at whom the axis points. The part of `v` along the axis
// stays, and the part across it becomes the cross product.
Vector turned_clockwise(Vector v, Vector axis) {
  const int along = dot(v, axis);
  const Vector across = cross(v, axis);
  return {along * axis.x + across.x, along * axis.y + across.y, along * axis.z + across.z};
}

struct Side {
  char letter = ' ';
  char colour = ' ';
  Vector facing;
};

constexpr Vector kUp = {0, 1, 0};
constexpr std::array<Side, 6> kSolvedSides = {{
    {'U', 'w', kUp},
    {'D', 'y', {0, -1, 0}},
    {'F', 'r', {0, 0, 1}},
    {'B', 'o', {0, 0, -1}},
    {'L', 'g', {-1, 0, 0}},
    {'R', 'b', {1, 0, 0}},
}};

struct Cubie {
  Vector position;
  std::array<Side, 6> sides = kSolvedSides;
};

std::vector<Cubie> solved_cube() {
  std::vector<Cubie> cube;
  for (int x = -1; x <= 1; ++x) {
    for (int y = -1; y <= 1; ++y) {
      for (int z = -1; z <= 1; ++z) cube.push_back({{x, y, z}, kSolvedSides});
    }
  }
  return cube;
}

void turn_clockwise(std::vector<Cubie>& cube, char face) {
  Vector axis;
  for (const Side& side : kSolvedSides) {
    if (side.letter == face) axis = side.facing;
  }
  for (Cubie& cubie : cube) {
    if (dot(cubie.position, axis) != 1) continue;
    cubie.position = turned_clockwise(cubie.position, axis);
    for (Side& side : cubie.sides) side.facing = turned_clockwise(side.facing, axis);
  }
}

void print_up_face(const std::vector<Cubie>& cube) {
  std::array<std::string, 3> rows = {"???", "???", "???"};
  for (const Cubie& cubie : cube) {
    if (cubie.position.y != 1) continue;
    for (const Side& side : cubie.sides) {
      if (dot(side.facing, kUp) == 1)
        rows[cubie.position.z + 1][cubie.position.x + 1] = side.colour;
    }
  }
  for (const std::string& row : rows) std::cout << row << '\n';
}

int main() {
  int test_count = 0;
  std::cin >> test_count;
  for (int test = 0; test < test_count; ++test) {
    std::vector<Cubie> cube = solved_cube();
    int move_count = 0;
    std::cin >> move_count;
    for (int move = 0; move < move_count; ++move) {
      char face = ' ';
      char sign = ' ';
      std::cin >> face >> sign;
      const int clockwise_turns = sign == '+' ? 1 : 3;
      for (int turn = 0; turn < clockwise_turns; ++turn) turn_clockwise(cube, face);
    }
    print_up_face(cube);
  }
}
