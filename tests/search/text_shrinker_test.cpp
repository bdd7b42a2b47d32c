#include "search/shrink/text_shrinker.hpp"

#include "base/text.hpp"
#include "expectations.hpp"
#include "shape/shape.hpp"

namespace refute {
namespace {

/// The smallest valid text that the guessing reaches and that still holds `needle`.
std::string guess(const std::string& format, const std::string& text, const std::string& needle) {
  const Shape shape = Shape::from_text(format, "test");
  return shrink_text(
      text,
      [&](const std::string& candidate) {
        return contains(candidate, needle) &&
               error_of([&] { shape.parse(candidate, Strictness::exact); }).empty();
      },
      [] { return false; });
}

TEST(TextShrinker, CutsParallelRowsTogether) {
  EXPECT_EQ(guess("n: 1..9; a[n]: 1..99; b[n]: 1..99", "4\n5 6 7 8\n1 2 77 4\n", "77"),
            "1\n1\n77\n");
}

TEST(TextShrinker, CutsRowsAndColumnsOfAGrid) {
  EXPECT_EQ(guess("r: 1..9, c: 1..9; g[r][c]: chars \".#x\"", "3 4\n..#.\n.#x.\n####\n", "x"),
            "1 1\nx\n");
}

TEST(TextShrinker, CutsASquare) {
  EXPECT_EQ(guess("n: 1..9; a[n][n]: 0..99", "3\n1 2 3\n4 77 6\n7 8 9\n", "77"), "1\n77\n");
}

TEST(TextShrinker, DropsWholeTests) {
  EXPECT_EQ(
      guess("t: 1..9; repeat t: { n: 1..9; a[n]: 1..99 }", "3\n2\n4 5\n3\n1 77 2\n1\n9\n", "77"),
      "1\n1\n77\n");
}

TEST(TextShrinker, RenumbersATree) {
  EXPECT_EQ(
      guess("n: 2..9; edges[n-1]: tree(n), w: 1..99", "5\n1 4 10\n4 5 77\n5 2 30\n3 5 20\n", "77"),
      "2\n1 2 77\n");
}

}  // namespace
}  // namespace refute
