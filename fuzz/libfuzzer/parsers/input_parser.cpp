// Any text is either refused as an input, or has a canonical form that parses to itself. The first
// byte chooses the shape.

#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "shape/shape.hpp"

namespace {

std::vector<refute::Shape> make_shapes() {
  std::vector<refute::Shape> shapes;
  for (const char* text : {
           "n: 1..1e5; a[n]: -1e18..1e18",
           "r: 1..9, c: 1..9; grid[r][c]: chars \".#\" with one \"S\"",
           "t: 1..9; repeat t: { n: 1..9, q: 1..9; s[n]: chars \"a-z\"; "
           "repeat q: { l <= r: index n } }; sum n <= 20",
           "n: 2..9; edges[n-1]: tree(n); p[n]: permutation",
           "n: 2..9, m: n-1..n*(n-1)/2; edges[m]: graph(n, connected, simple), w: 1..1e9",
           "x: 0.00..1.00, y: digits(1..50); s: chars \"01\" len 1..50",
           "k: 0..9, a[k]: 1..20 distinct",
       }) {
    shapes.push_back(refute::Shape::from_text(text, "fuzz"));
  }
  return shapes;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::vector<refute::Shape> shapes = make_shapes();
  if (size == 0) return 0;
  const refute::Shape& shape = shapes[data[0] % shapes.size()];
  refute::Case parsed;
  try {
    parsed = shape.parse({reinterpret_cast<const char*>(data) + 1, size - 1});
  } catch (const refute::InvalidInput&) {
    return 0;
  }
  if (shape.parse(parsed.text, refute::Strictness::exact).text != parsed.text) std::abort();
  return 0;
}
