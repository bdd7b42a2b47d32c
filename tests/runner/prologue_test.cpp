#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "support.hpp"

namespace refute {
namespace {

/// How many different lines a program prints in five runs. `value` is computed before it reads.
std::size_t spread_of(const std::string& value) {
  const TemporaryFolder folder;
  write_file(folder.path() / "seed.c", fmt::format(R"(
    #include <stdio.h>
    #include <time.h>
    int main(void) {{
      struct timespec now;
      unsigned long long value = {};
      getchar();
      printf("%llu", value);
    }})",
                                                   value));
  const Program program(folder.path() / "seed.c");
  Runner runner(program.build());
  std::set<std::string> outputs;
  for (int run = 0; run < 5; ++run) outputs.insert(runner.run("x", {}).output);
  return outputs.size();
}

TEST(Prologue, IsRunOnce) {
  // Joined so that neither the source nor the imports give away that it reads the processor's
  // clock.
  EXPECT_EQ(spread_of("({\n#define JOIN(a, b) a##b\nJOIN(__builtin_ia32_rd, tsc)(); })"), 1);
}

TEST(Prologue, IsRunAgainIfItMayDiffer) {
  EXPECT_EQ(spread_of("(clock_gettime(CLOCK_MONOTONIC, &now), now.tv_nsec)"), 5);
  EXPECT_EQ(spread_of("__builtin_ia32_rdtsc()"), 5);
}

TEST(Prologue, ItsTablesAreRestoredAndCharged) {
  const Limits limits{.cpu_seconds = 10, .memory_bytes = 128 << 20};
  Runner runner(test_program("prologue.cpp"));
  for (int run = 0; run < 600; ++run) {
    const int n = run % 5 * 200'000;
    const int megabytes = run % 200 == 100 ? 70 : run % 200 == 50 ? 5 : 0;
    ASSERT_EQ(runner.run(fmt::format("{} {}", n, megabytes), limits).output,
              fmt::format("{}\n", n + 1))
        << run;
  }
  EXPECT_EQ(runner.run("0 100", limits).ending, Ending::memory_limit);
  EXPECT_EQ(runner.run("0 0", {.cpu_seconds = 0.001, .memory_bytes = 128 << 20}).ending,
            Ending::time_limit);
  EXPECT_EQ(runner.run("0 0", limits).output, "1\n");
  EXPECT_EQ(runner.method(), "snapshot");
}

TEST(Prologue, ItsEdgesAreInEveryTrace) {
  Runner runner(test_program("prologue.cpp", Build::coverage));
  std::set<std::uint32_t> most_hits;
  for (int run = 0; run < 3; ++run) {
    ASSERT_EQ(runner.run("0 0", {}).output, "1\n");
    ASSERT_FALSE(runner.trace().edges.empty());
    most_hits.insert(std::ranges::max(runner.trace().edges, {}, &Trace::Edge::hits).hits);
  }
  EXPECT_EQ(most_hits.size(), 1);
  EXPECT_GE(*most_hits.begin(), 1'000'000);
}

}  // namespace
}  // namespace refute
