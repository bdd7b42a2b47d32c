#include <csignal>

#include "program/tools.hpp"
#include "runner/process.hpp"
#include "search/confirm/flakiness.hpp"
#include "search/fixture.hpp"

namespace refute {
namespace {

using testing::HasSubstr;

class Explanations : public Search {
 protected:
  Explanations() { plant(Fault::none); }

  Program program_of(const std::string& name, const std::string& text) const {
    write_file(folder.path() / name, text);
    return Program(folder.path() / name);
  }

  Finding finding_in(const std::string& name, const std::string& text) {
    return hunt(problem, program_of(name, text), options, listener).finding.value_or(Finding{});
  }
};

TEST_F(Explanations, AnUnguardedFreopen) {
  const std::string text = R"(#include <stdio.h>
    int main(void) { if (freopen("out.txt", "w", stdout)) puts("0"); })";
  EXPECT_THAT(finding_in("a.c", text).reason, HasSubstr("freopen"));
}

TEST_F(Explanations, AMainThatReturnsNothing) {
  const std::string text =
      "#include <stdio.h>\nvolatile int one = 1; void main(void) { printf(\"%d\", one); }";
  EXPECT_THAT(finding_in("a.c", text).reason, HasSubstr("void main"));
}

TEST_F(Explanations, AFrameTooLargeForTheStack) {
  EXPECT_THAT(
      finding_in("a.c", "int main(void) { volatile char a[1 << 30]; return a[0] = 0; }").reason,
      HasSubstr("stack overflow"));
  EXPECT_EQ(finding_in("b.c", "int* volatile p; int main(void) { return *p; }").reason,
            "segmentation fault");
}

TEST_F(Explanations, AThreadThatOnlyACheckedBuildOverflowsIsNoFinding) {
  const Program threaded = program_of("a.c", R"(#include <pthread.h>
    int depth(int left) { volatile char pad[8] = {0}; return left ? depth(left - 1) + pad[left % 8] : 0; }
    void* run(void* none) { return (void*)(long)depth(100000); }
    int main(void) {
      pthread_attr_t size; pthread_t thread;
      pthread_attr_init(&size); pthread_attr_setstacksize(&size, 5 << 20);
      pthread_create(&thread, &size, run, 0); return pthread_join(thread, 0); })");
  const Matchup matchup(problem, threaded, listener);
  ASSERT_EQ(run_process(threaded.build(Build::address), "", {}).signal, SIGSEGV);
  for (const Build build : {Build::plain, Build::address})
    EXPECT_FALSE(Referee(matchup).trial({}, {}, build).failed());
}

TEST_F(Explanations, AnExceptionThatEndsOnlyItsThread) {
  if (!find_tool("javac")) GTEST_SKIP() << "javac is not installed";
  options.shrink_seconds = 0;
  const Finding finding =
      finding_in("Main.java", R"(class Main { public static void main(String[] none) {
    new Thread(() -> System.out.println(none[0])).start(); } })");
  EXPECT_EQ(finding.verdict, Verdict::wrong_answer);
  EXPECT_THAT(finding.reason, HasSubstr("ArrayIndexOutOfBounds"));
  EXPECT_EQ(finding.line, 2);
}

TEST_F(Explanations, OneFailureInAPlainProcessStandsUnlessTheMachineMayBeToBlame) {
  const auto stands = [&](const Program& tested, Ending ending, int signal) {
    Outcome failure;
    failure.ending = ending;
    failure.signal = signal;
    const Matchup matchup(problem, tested, listener);
    return lone_failure(matchup, {"0\n1\n1\n", 3}, {.answer = "1\n", .witnesses = {}}, failure, 99);
  };
  const std::optional<Finding> wrong = stands(program, Ending::finished, 0);
  ASSERT_TRUE(wrong && wrong->flaky);
  EXPECT_EQ(wrong->flaky->runs, 100);
  EXPECT_TRUE(stands(program, Ending::crashed, SIGSEGV));
  EXPECT_FALSE(stands(program, Ending::crashed, SIGKILL));
  EXPECT_FALSE(stands(program, Ending::time_limit, 0));
  EXPECT_FALSE(stands(program_of("a.c", "#include <time.h>\nint main(void) { clock(); }"),
                      Ending::finished, 0));
}

}  // namespace
}  // namespace refute
