#include "judge/tokens.hpp"

#include <gtest/gtest.h>

namespace refute {
namespace {

bool same_answer(std::string_view output, std::string_view answer, const Comparison& how = {}) {
  return TokenChecker(how).check("", output, answer).verdict == Verdict::accepted;
}

TEST(Tokens, BlanksNeverMatter) {
  EXPECT_TRUE(same_answer("1  2\r\n\n3 \t", "1 2\n3\n"));
  EXPECT_TRUE(same_answer("", "\n"));
  EXPECT_FALSE(same_answer("12", "1 2"));
}

TEST(Tokens, AreExactByDefault) {
  EXPECT_FALSE(same_answer("yes", "YES"));
  EXPECT_FALSE(same_answer("1.0", "1"));
  EXPECT_FALSE(same_answer("01", "1"));
  EXPECT_TRUE(same_answer("yEs", "YES", {.ignore_case = true, .absolute = {}, .relative = {}}));
}

TEST(Tokens, NumbersMatchWithinEitherError) {
  const Comparison both{false, 1e-6, 1e-6};
  EXPECT_TRUE(same_answer("0.000001", "0", both));
  EXPECT_TRUE(same_answer("3.141594", "3.141593", both));
  EXPECT_TRUE(same_answer("1000000.9", "1e6", both));
  EXPECT_TRUE(same_answer("-0.0 +2", "0 2", both));
  EXPECT_FALSE(same_answer("0.0000011", "0", both));
  EXPECT_FALSE(same_answer("1000000.9", "1e6", {false, 1e-6, {}}));
  EXPECT_FALSE(same_answer("1e-9", "0", {false, {}, 1e-6}));
}

TEST(Tokens, WhatIsNotAFiniteNumberIsNeverClose) {
  for (const char* output : {"nan", "-nan", "inf", "1e999", "1x", "0x1", "+-1", ""}) {
    EXPECT_FALSE(same_answer(output, "1", {false, 1e18, 1})) << output;
  }
}

TEST(Tokens, TheReasonNamesTheFirstDifference) {
  const TokenChecker checker;
  EXPECT_EQ(checker.check("", "1 5 6", "1 2 3").reason, R"(token 2: expected "2", got "5")");
  EXPECT_EQ(checker.check("", "1", "1 2").reason,
            R"(token 2: expected "2", got the end of the output)");
  EXPECT_EQ(checker.check("", "1 2", "1").reason,
            R"(token 2: expected the end of the output, got "2")");
}

}  // namespace
}  // namespace refute
