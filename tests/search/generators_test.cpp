#include "refute/random.hpp"
#include "search/fixture.hpp"
#include "search/shrink/text_shrinker.hpp"

namespace refute {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Inputs in the mode that skips repeats, with 5 to 30 numbers.
class ArrayGenerator final : public GeneratorProgram {
 public:
  explicit ArrayGenerator(bool uses_seed = true) : uses_seed_(uses_seed) {}

  std::string generate(std::uint64_t seed) const override {
    Random random(uses_seed_ ? seed : 0);
    const auto count = random.between(5, 30);
    std::string text = fmt::format("1\n{}\n", count);
    for (int i = 1; i <= count; ++i) {
      text += fmt::format("{}{}", random.between(10, 19), i == count ? '\n' : ' ');
    }
    return text;
  }

  std::string invocation(std::uint64_t seed) const override { return fmt::format("gen {}", seed); }

 private:
  bool uses_seed_;
};

bool is_valid(const Shape& shape, std::string_view text) {
  try {
    shape.parse(text, Strictness::exact);
    return true;
  } catch (const InvalidInput&) {
    return false;
  }
}

class ArrayValidator final : public ValidatorProgram {
 public:
  std::optional<std::string> objection(std::string_view input) const override {
    if (is_valid(shape_, input)) return std::nullopt;
    return "invalid";
  }

 private:
  Shape shape_ = Shape::from_text("mode: 1..1; n: 1..30; A[n]: 1..99", "test");
};

class Generators : public Search {
 protected:
  Generators() { problem.generator = std::make_shared<ArrayGenerator>(); }
};

TEST_F(Generators, AloneItsOutputIsNeverEdited) {
  const Finding finding = find();
  EXPECT_THAT(finding.input, testing::MatchesRegex("1\n[5-7]\n(1[0-9][ \n])+"));
  EXPECT_THAT(finding.origin, HasSubstr("gen "));
}

TEST_F(Generators, WithAValidatorCountsAreGuessed) {
  problem.validator = std::make_shared<ArrayValidator>();
  const Finding finding = find();
  EXPECT_EQ(finding.input, "1\n2\n1 1\n");
}

TEST_F(Generators, WithAShapeFailuresShrinkStructurally) {
  plant(Fault::skips_repeats);
  EXPECT_EQ(find().input, "1\n2\n1 1\n");
}

TEST_F(Generators, OneThatIgnoresItsSeedIsReported) {
  problem.generator = std::make_shared<ArrayGenerator>(false);
  EXPECT_THAT(blamed(), HasSubstr("ignores its seed"));
}

TEST_F(Generators, OneThatBreaksTheShapeIsBlamedWithItsSeed) {
  plant(Fault::skips_repeats, "n: 1..4; A[n]: 0..99");
  EXPECT_THAT(blamed(), AllOf(HasSubstr("invalid input"), HasSubstr("seed")));
}

/// The smallest valid text that the guessing reaches and that still holds `needle`.
std::string guess(const std::string& format, const std::string& text, const std::string& needle) {
  const Shape shape = Shape::from_text(format, "test");
  return shrink_text(
      text,
      [&](const std::string& candidate) {
        return candidate.find(needle) != candidate.npos && is_valid(shape, candidate);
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
