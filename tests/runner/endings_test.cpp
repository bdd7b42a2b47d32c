#include <gmock/gmock.h>

#include <csignal>
#include <thread>
#include <vector>

#include "program/descriptors.hpp"
#include "runner/child.hpp"
#include "runner/process.hpp"
#include "support.hpp"

namespace refute {
namespace {

const Limits kRoomy{.cpu_seconds = 5, .memory_bytes = 32 << 20, .output_bytes = 1 << 20};
const Limits kBrief{.cpu_seconds = 0.02, .memory_bytes = 32 << 20};

class Endings : public EveryMethod {
 protected:
  /// Twice, and with a sound run after each, so that nothing may be left damaged.
  Outcome expect(std::string_view input, Ending ending, const Limits& limits = kRoomy) {
    Outcome outcome;
    for (int round = 0; round < 2; ++round) {
      outcome = runner_->run(input, limits);
      EXPECT_EQ(outcome.ending, ending) << input;
      EXPECT_EQ(runner_->run("copy fine", kRoomy).output, "fine") << "after " << input;
    }
    return outcome;
  }

  std::unique_ptr<Runner> runner_ = runner_for(misbehaver());
};
INSTANTIATE_TEST_SUITE_P(, Endings, kMethods, name_of_method);

TEST_P(Endings, CrashesKeepTheirSignalOrStatus) {
  EXPECT_EQ(expect("abort", Ending::crashed).signal, SIGABRT);
  EXPECT_EQ(expect("null", Ending::crashed).signal, SIGSEGV);
  EXPECT_EQ(expect("overrun", Ending::crashed).signal, SIGSEGV);
  EXPECT_EQ(expect("divide", Ending::crashed).signal, SIGFPE);
  EXPECT_EQ(expect("trap", Ending::crashed).signal, SIGILL);
  EXPECT_EQ(expect("status", Ending::crashed).exit_status, 3);
  EXPECT_THAT(expect("assert", Ending::crashed).errors, testing::HasSubstr("Assertion"));
  EXPECT_EQ(runner_->method(), GetParam());
}

TEST_P(Endings, LimitsAreEnforced) {
  const Outcome spun = expect("spin", Ending::time_limit, kBrief);
  EXPECT_FALSE(spun.idle);
  EXPECT_GE(spun.cpu_seconds, kBrief.cpu_seconds * 0.9);
  expect("chatter", Ending::time_limit, kBrief);
  expect("print", Ending::output_limit);
  expect("print_regardless", Ending::output_limit);
  expect("allocate", Ending::memory_limit);
  expect("globals 40", Ending::memory_limit);
  expect("recurse", Ending::memory_limit);
  EXPECT_EQ(runner_->method(), GetParam());
}

TEST_P(Endings, MemoryOfEarlierRunsIsNotCharged) {
  for (int round = 0; round < 3; ++round) {
    expect("globals 14", Ending::finished);
    expect("globals 26", Ending::finished);
  }
}

TEST_P(Endings, UnflushedOutputIsLost) {
  EXPECT_EQ(expect("lose_output", Ending::finished).output, "");
}

TEST_P(Endings, ASleeperIsIdle) {
  const Outcome outcome = runner_->run("sleep", kBrief);
  EXPECT_EQ(outcome.ending, Ending::time_limit);
  EXPECT_TRUE(outcome.idle);
}

TEST_P(Endings, WildWritesOverTheRuntimeChangeNothing) {
  for (const char* input : {"spoil", "spoil x", "spoil \xFF", "spoil_shared"}) {
    EXPECT_EQ(expect(input, Ending::crashed).signal, SIGABRT) << input;
  }
  EXPECT_EQ(runner_->run("spoil_and_spin x", kBrief).ending, Ending::time_limit);
}

TEST_P(Endings, ABatchStopsAfterAFailure) {
  const std::vector<std::string_view> inputs{"copy a", "abort", "copy b"};
  std::vector<Outcome> outcomes(3);
  std::size_t done = runner_->run(inputs, kRoomy, 60, outcomes);
  if (done == 1)
    done += runner_->run(std::span(inputs).subspan(1), kRoomy, 60, std::span(outcomes).subspan(1));
  EXPECT_EQ(done, 2);
  EXPECT_EQ(outcomes[0].output, "a");
  EXPECT_EQ(outcomes[1].ending, Ending::crashed);
}

TEST_P(Endings, ABatchStopsAtItsBudget) {
  const std::vector<std::string_view> inputs(5, "copy a");
  std::vector<Outcome> outcomes(5);
  EXPECT_EQ(runner_->run(inputs, kRoomy, 0, outcomes), 1);
}

TEST_P(Endings, ACancelledRunIsAbandoned) {
  std::atomic<bool> cancel = false;
  const std::jthread canceller([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    cancel = true;
  });
  EXPECT_EQ(runner_->run("spin", {.cpu_seconds = 60, .cancel = &cancel}).ending, Ending::abandoned);
  EXPECT_EQ(runner_->run("copy fine", {}).output, "fine");
  EXPECT_EQ(runner_->method(), GetParam());
}

TEST(Process, PeakMemoryIsTheProgramsOwn) {
  const std::string ballast(100 << 20, 'x');
  EXPECT_LT(run_process(misbehaver(), "copy", {}).memory_bytes, 8 << 20);
  EXPECT_NEAR(run_process(misbehaver(), "globals 50", {}).memory_bytes, 52 << 20, 4 << 20);
  EXPECT_EQ(ballast.find('y'), std::string::npos);  // Or the compiler could leave it out.
}

TEST(Process, WantingToRunIsNeverIdleness) {
  const Descriptor input = sealed_file("spin");
  Launch launch = launch_of(misbehaver(), {.cpu_seconds = 0.2});
  launch.descriptors = {input.get()};
  launch.bounds.idle_seconds = 1e-9;
  const Outcome outcome = Child(launch, {}).wait();
  EXPECT_EQ(outcome.ending, Ending::time_limit);
  EXPECT_FALSE(outcome.idle);
}

}  // namespace
}  // namespace refute
