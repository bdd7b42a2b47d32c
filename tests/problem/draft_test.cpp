#include "problem/draft.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shape/shape.hpp"

namespace refute {
namespace {

/// Without its first line, a comment. It must accept the samples.
std::string draft_of(const std::vector<std::string>& samples) {
  const std::string shape = draft_shape(samples);
  for (const std::string& sample : samples) {
    EXPECT_NO_THROW(Shape::from_text(shape, "draft").parse(sample)) << shape;
  }
  return shape.substr(shape.find('\n') + 1);
}

TEST(Draft, Arrays) {
  EXPECT_EQ(draft_of({"3\n5 -2 7\n"}), "n: 1..3\na[n]: -2..7\n");
  EXPECT_EQ(draft_of({"4 9\n1 1 2\n"}), "n: 2..4, x: 1..9\na[n-1]: 1..2\n");
  EXPECT_EQ(draft_of({"2\n3 7 8 9\n1 4\n"}), "n: 1..2\nrepeat n:\n  m: 1..3, a[m]: 1..9\n");
}

TEST(Draft, Grids) {
  EXPECT_EQ(draft_of({"2 3\n.#.\n##.\n"}), "n: 1..2, m: 1..3\ns[n][m]: chars \"#.\"\n");
  EXPECT_EQ(draft_of({"3 3\n101\n111\n100\n"}), "n: 1..3, m: 1..3\ns[n][m]: chars \"01\"\n");
  EXPECT_EQ(draft_of({"3\n1 2 3\n4 5 6\n7 8 0\n"}), "n: 1..3\na[n][n]: 0..8\n");
}

TEST(Draft, EdgesAndQueries) {
  EXPECT_EQ(draft_of({"4\n1 2\n2 3\n2 4\n"}), "n: 2..4\nrepeat n-1:\n  x: 1..2, y: 1..4\n");
  EXPECT_EQ(draft_of({"5 2\n1 2 3 4 5\n1 3\n2 4\n"}),
            "n: 1..5, m: 1..2\na[n]: 1..5\nrepeat m:\n  x: 1..2, y: 1..4\n");
}

TEST(Draft, ARowIsNotAnArrayByCoincidence) {
  EXPECT_EQ(draft_of({"4 5\n1 2 3\n1 3 10\n3 4 2\n2 3 7\n2 4 20\n"}),
            "x: 1..4, n: 1..5\nrepeat n:\n  y: 1..3, z: 1..4, u: 1..20\n");
  EXPECT_EQ(draft_of({"2\n3\n1 2\n2 3\n4\n1 2\n1 3\n1 4\n"}),
            "t: 1..2\nrepeat t:\n  n: 2..4\n  repeat n-1:\n    x: 1..2, y: 1..4\n");
}

TEST(Draft, SeveralTests) {
  EXPECT_EQ(draft_of({"3\n1\n5\n3\n1 2 3\n2\n9 9\n"}),
            "t: 1..3\nrepeat t:\n  n: 1..3\n  a[n]: 1..9\n");
  EXPECT_EQ(draft_of({"2\n5\nhello\n2\nhi\n"}),
            "t: 1..2\nrepeat t:\n  n: 1..5\n  s[n]: chars \"a-z\"\n");
}

TEST(Draft, DecimalsAndWords) {
  EXPECT_EQ(draft_of({"0.50 abba\n"}), "x: 0.50..0.50, s: chars \"ab\" len 1..4\n");
}

TEST(Draft, ASecondSampleSettlesACoincidence) {
  EXPECT_EQ(draft_of({"3 3\n1 2 3\n", "7 4\n1 2 3 4\n"}), "x: 1..7, n: 1..4\na[n]: 1..4\n");
}

TEST(Draft, AHugeNumberIsNotTriedAsACountOfNothing) {
  EXPECT_EQ(draft_of({"2\n2\n7\n7\n", "900000000000000000\n1\n7\n"}),
            "x: 1..900000000000000000\nn: 1..2\nrepeat n:\n  y: 1..7\n");
}

TEST(Draft, SaysWhatItCouldNotExplain) {
  std::string sample;
  for (int line = 0; line < 300; ++line) {
    for (int token = line * 7 % 5; token >= 0; --token) sample += token > 0 ? "2 " : "2\n";
  }
  EXPECT_THAT(draft_shape({sample}), testing::HasSubstr("describe the rest"));
}

}  // namespace
}  // namespace refute
