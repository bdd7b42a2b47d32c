// The Triangle Game. Six random triangles almost never close, so hexagons are cut apart instead.
#include <algorithm>
#include <array>
#include <refute/input.hpp>

namespace {

using namespace refute;

constexpr Value kLargestEdge = 100;

/// With few different numbers there are many hexagons, and the best must be searched for.
Values cut_hexagon(Random& random) {
  const Value kinds = random.one_in(3) ? kLargestEdge : random.between(2, 8);
  const Value lowest = random.one_in(4) ? kLargestEdge + 1 - kinds : 1;
  const auto number = [&] { return lowest + random.between(0, kinds - 1); };
  std::array<Value, 6> spokes{};
  for (Value& spoke : spokes) spoke = number();
  std::array<std::array<Value, 3>, 6> triangles{};
  for (std::size_t at = 0; at < 6; ++at)
    triangles[at] = {spokes[at], number(), spokes[(at + 1) % 6]};

  // Near misses: a ring that does not close, or closes only if a triangle is turned over.
  if (random.one_in(6)) triangles.back().back() = number();
  if (random.one_in(6)) std::ranges::reverse(triangles.front());

  random.shuffle(triangles);
  Values edges;
  for (auto& triangle : triangles) {
    std::ranges::rotate(triangle, triangle.begin() + random.between(0, 2));
    edges.insert(edges.end(), triangle.begin(), triangle.end());
  }
  return edges;
}

}  // namespace

void describe(Input& in) {
  // The statement does not bound the number of sets.
  const Domain sets{.low = 1, .high = kUnbounded, .drawn_high = 100};
  in.list("sets", {.length = sets, .between = "*", .then = "$"}, [&](Value) {
    if (Random* random = in.proposal("hexagon")) in.suggest("edge", cut_hexagon(*random));
    in.grid("edge", 6, 3, between(1, kLargestEdge));
  });
}
