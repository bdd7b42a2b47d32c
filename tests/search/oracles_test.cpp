#include "program/tools.hpp"
#include "search/confirm/soundness.hpp"
#include "search/fixture.hpp"

namespace refute {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using Oracles = Search;

/// Accepts an even number, whatever any reference says.
class EvenChecker final : public Checker {
 public:
  bool stands_alone() const override { return true; }
  Ruling check(std::string_view, std::string_view output,
               std::optional<std::string_view>) const override {
    if (std::stoll(std::string(output)) % 2 == 0) return {};
    return {Verdict::wrong_answer, "odd"};
  }
};

/// Rules against any secret that holds a 7.
class FussyInteractor final : public Interactor {
 public:
  Dialogue play(const Runnable&, std::string_view secret, const Limits&) const override {
    Dialogue game;
    game.transcript = "> guess\n";
    if (secret.find('7') != secret.npos) game.ruling = {Verdict::wrong_answer, "too many guesses"};
    return game;
  }
};

TEST_F(Oracles, ACopyOfTheReferenceIsNotComparedWithIt) {
  plant(Fault::none);
  write_file(folder.path() / "copy.cpp", read_file(program.source()) + "\r\n");
  problem.naive = std::make_shared<Program>(folder.path() / "copy.cpp");
  EXPECT_THAT(blamed(), HasSubstr("the only reference is the program itself"));
}

TEST_F(Oracles, AReferenceThatCrashesOnATinyInputIsBlamed) {
  plant(Fault::brute_aborts_on_two);
  EXPECT_THAT(blamed(), AllOf(HasSubstr("naive reference"), HasSubstr("crashes")));
}

TEST_F(Oracles, ABruteForceNeedNotCopeWithLargeInputs) {
  plant(Fault::brute_aborts_past_twenty);
  const HuntResult result = run();
  EXPECT_FALSE(result.finding);
  EXPECT_EQ(result.tests, 400);
  EXPECT_LE(result.summary.sizes.back().compared, 20);
  EXPECT_THAT(listener.warnings, Contains(HasSubstr("does not cope")));
}

TEST_F(Oracles, ASlowBruteForceLeavesLargeInputsUnknown) {
  plant(Fault::brute_is_exponential, "n: 1..1000; A[n]: 0..9");
  const HuntResult result = run();
  EXPECT_FALSE(result.finding);
  EXPECT_LT(result.summary.sizes.back().compared, 40);
  EXPECT_EQ(result.summary.sizes.back().ran, 1000);
}

TEST_F(Oracles, ABruteForceWhoseShiftWrapsRaisesNoFalseAlarm) {
  plant(Fault::brute_shift_wraps);
  EXPECT_FALSE(run().finding);
  EXPECT_THAT(listener.warnings, Contains(HasSubstr("shift")));
}

TEST_F(Oracles, AReferenceWhoseAnswerChangesIsBlamed) {
  plant(Fault::none, "n: 1..3; A[n]: 0..9");
  write_file(
      folder.path() / "dice.c",
      "#include <stdio.h>\n#include <unistd.h>\nint main(void) { printf(\"%d\", getpid()); }");
  problem.naive = std::make_shared<Program>(folder.path() / "dice.c");
  EXPECT_THAT(blamed(), HasSubstr("dice.c gives different answers"));
}

TEST_F(Oracles, ABruteForceWhoseAnswerChangesOnLargeInputsIsKeptFromThem) {
  plant(Fault::brute_is_random_past_twenty);
  EXPECT_FALSE(run().finding);
  EXPECT_THAT(listener.warnings, Contains(HasSubstr("changes from run to run")));
}

TEST_F(Oracles, ABruteForceThatMisreadsLargeNumbersIsKeptFromThem) {
  plant(Fault::brute_reads_an_int, "n: 1..1; A[n]: 0..1e18");
  EXPECT_FALSE(run().finding);
  EXPECT_THAT(listener.warnings, Contains(HasSubstr("too large for its variable")));
}

TEST_F(Oracles, AJavaShiftThatWrapsIsToldFromOneThatAlwaysReachesTheSignBit) {
  if (!find_tool("javac")) GTEST_SKIP() << "javac is not installed";
  problem.shape = Shape::from_text("n: 1..100", "test");
  const auto wraps = [&](const std::string& count, const char* input) {
    write_file(folder.path() / "Main.java",
               "class Main { public static void main(String[] none) {"
               "int n = new java.util.Scanner(System.in).nextInt(); System.out.println(1 << " +
                   count + "); } }");
    problem.naive = std::make_shared<Program>(folder.path() / "Main.java");
    return java_shift_wraps(Matchup(problem, program, listener), input);
  };
  EXPECT_FALSE(wraps("n", "30\n"));
  EXPECT_TRUE(wraps("n", "31\n"));
  EXPECT_FALSE(wraps("31 + 0 * n", "40\n"));
}

TEST_F(Oracles, ComparingNothingIsNotSurviving) {
  plant(Fault::brute_hangs);
  options.tests = 2;
  EXPECT_THAT(blamed(), HasSubstr("no answer was compared"));
}

TEST_F(Oracles, BothReferencesVouchForAFinding) {
  plant(Fault::skips_repeats);
  problem.solution = std::make_shared<Program>(test_program("sum.c"));
  const Finding finding = find();
  EXPECT_TRUE(finding.witnesses.solution);
  EXPECT_TRUE(finding.witnesses.naive);
}

TEST_F(Oracles, ReferencesThatContradictEachOtherAreBlamed) {
  plant(Fault::brute_is_wrong);
  problem.solution = problem.naive;
  problem.naive = std::make_shared<Program>(test_program("sum.c"));
  EXPECT_THAT(blamed(), HasSubstr("contradict"));
}

TEST_F(Oracles, SamplesCheckTheShapeAndTheReference) {
  plant(Fault::brute_is_wrong);
  problem.samples = {{"1.in", "25\n1\n5000\n", "5000\n"}};
  EXPECT_THAT(blamed(), HasSubstr("1.in is rejected by the shape"));
  problem.samples = {{"1.in", "25\n1\n5\n", "5\n"}};
  EXPECT_THAT(blamed(), HasSubstr("wrong on the sample 1.in"));
}

TEST_F(Oracles, ACheckerCanStandInForTheReference) {
  plant(Fault::none);
  problem.naive = nullptr;
  problem.checker = std::make_shared<EvenChecker>();
  const Finding finding = find();
  EXPECT_EQ(finding.input, "0\n1\n1\n");
  EXPECT_EQ(finding.reason, "odd");
}

TEST_F(Oracles, AnInteractorReplacesThemAndTheSecretShrinks) {
  plant(Fault::none, "n: 1..50; A[n]: 0..9");
  problem.interactor = std::make_shared<FussyInteractor>();
  const Finding finding = find();
  EXPECT_EQ(finding.input, "0\n1\n7\n");
  EXPECT_EQ(finding.transcript, "> guess\n");
}

}  // namespace
}  // namespace refute
