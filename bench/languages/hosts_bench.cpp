// How many times as fast as a process per test the Python and Java hosts are, on light programs.

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "base/files.hpp"
#include "base/stopwatch.hpp"
#include "runner/process.hpp"
#include "runner/runner.hpp"

namespace refute {
namespace {

/// The two methods take turns, so that a busy moment on the machine slows both.
constexpr double kTurnSeconds = 0.25;
constexpr int kTurns = 10;

constexpr const char* kBarePython = "print(sum(map(int, input().split())))\n";

constexpr const char* kUsualPython = R"(import sys
from collections import deque

def main():
    queue = deque(map(int, sys.stdin.readline().split()))
    while len(queue) > 1:
        queue.append(queue.popleft() + queue.popleft())
    print(queue[0])

main()
)";

constexpr const char* kReaderJava = R"(import java.io.*;
import java.util.*;

public class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer words = new StringTokenizer(in.readLine());
    long sum = 0;
    while (words.hasMoreTokens()) sum += Long.parseLong(words.nextToken());
    System.out.println(sum);
  }
})";

constexpr const char* kScannerJava = R"(public class Main {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
  }
})";

struct Pace {
  int runs = 0;
  double seconds = 0;

  double per_second() const { return runs / seconds; }

  void take_turn(auto run) {
    const Stopwatch watch;
    for (; watch.seconds() < kTurnSeconds; ++runs) {
      const Outcome outcome = run(fmt::format("{} 7\n", runs));
      if (outcome.output != fmt::format("{}\n", runs + 7)) {
        throw Error(Blame::environment, "a wrong answer: " + outcome.errors);
      }
    }
    seconds += watch.seconds();
  }
};

/// The host's start and warm-up count against it.
void host_speedup(benchmark::State& state, const char* name, const char* text, double target) try {
  const TemporaryFolder folder;
  write_file(folder.path() / name, text);
  const Program program(folder.path() / name);
  const Runnable& runnable = program.build();
  Runner runner(runnable);
  Pace host;
  Pace process;
  while (state.KeepRunning()) {
    host.take_turn([&](const std::string& input) { return runner.run(input, {}); });
    process.take_turn([&](const std::string& input) { return run_process(runnable, input, {}); });
  }
  state.SetLabel(std::string(runner.method()));
  state.counters["host_per_s"] = host.per_second();
  state.counters["process_per_s"] = process.per_second();
  state.counters["ratio"] = host.per_second() / process.per_second();
  state.counters["target"] = target;
} catch (const Error& error) {
  state.SkipWithError(error.what());
}

void in_turns(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(kTurns)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(host_speedup, python_bare, "a.py", kBarePython, 8)->Apply(in_turns);
BENCHMARK_CAPTURE(host_speedup, python_usual, "a.py", kUsualPython, 8)->Apply(in_turns);
BENCHMARK_CAPTURE(host_speedup, pypy_bare, "a.pypy", kBarePython, 8)->Apply(in_turns);
BENCHMARK_CAPTURE(host_speedup, pypy_usual, "a.pypy", kUsualPython, 8)->Apply(in_turns);
BENCHMARK_CAPTURE(host_speedup, java_reader, "a.java", kReaderJava, 50)->Apply(in_turns);
BENCHMARK_CAPTURE(host_speedup, java_scanner, "a.java", kScannerJava, 50)->Apply(in_turns);

}  // namespace
}  // namespace refute
