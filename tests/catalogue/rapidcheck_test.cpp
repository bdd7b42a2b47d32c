#include <gtest/gtest.h>

#include <refute/rapidcheck.hpp>

namespace refute {
namespace {

TEST(RapidCheckGen, ShrinksToTheSmallestValidCounterexample) {
  const Shape shape = Shape::from_text("n: 2..50; a[n]: 1..1000 distinct", "shape");
  const rc::Gen<Case> cases = gen(shape);
  const auto fails = [](const Case& input) { return input.values > 3; };
  int shrunk = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const rc::Shrinkable<Case> drawn = cases(rc::Random(seed), rc::kNominalSize);
    if (!fails(drawn.value())) continue;
    EXPECT_EQ(rc::shrinkable::findLocalMin(drawn, fails).first.text, "3\n1 2 3\n");
    ++shrunk;
  }
  EXPECT_GE(shrunk, 5);
}

TEST(RapidCheckGen, DependsOnlyOnItsSeed) {
  const rc::Gen<Case> cases = gen(Shape::from_text("a[20]: 1..1e9", "shape"));
  const auto shown = [&](std::uint64_t seed) {
    return rc::toString(cases(rc::Random(seed)).value());
  };
  EXPECT_EQ(shown(1), shown(1));
  EXPECT_NE(shown(1), shown(2));
}

}  // namespace
}  // namespace refute
