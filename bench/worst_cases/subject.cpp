#include "subject.hpp"

#include <algorithm>

#include "runner/process.hpp"

namespace refute {
namespace {

bool a_benchmark_failed = false;

}  // namespace

Subject::Subject(const Recipe& recipe, const std::filesystem::path& file)
    : problem(assemble(recipe)),
      program(file.empty() ? problem.solution
                           : std::make_shared<Program>(file, problem.languages)) {}

Limits Subject::limits_for(const Program& timed) const {
  Limits limits = problem.limits;
  limits.cpu_seconds = timed.allowed_seconds(limits.cpu_seconds);
  return limits;
}

Outcome Subject::run(const Program& timed, std::string_view input, const Limits& limits) const {
  if (!problem.interactor) return run_process(timed.build(), input, limits);
  Dialogue game = problem.interactor->play(timed.build(), input, limits);
  if (game.ruling.verdict == Verdict::wrong_answer) throw Error(Blame::user, game.ruling.reason);
  return std::move(game.outcome);
}

void Subject::time(benchmark::State& state, const Program& timed, std::string_view input) const {
  const Limits limits = limits_for(timed);
  timed.build();
  double seconds = 0;
  std::size_t peak_bytes = 0;
  Ending ending = Ending::finished;
  for ([[maybe_unused]] const auto iteration : state) {
    const Outcome outcome = run(timed, input, limits);
    ending = outcome.ending;
    if (ending != Ending::finished) break;
    state.SetIterationTime(outcome.cpu_seconds);
    seconds += outcome.cpu_seconds;
    peak_bytes = std::max(peak_bytes, outcome.memory_bytes);
  }
  if (ending != Ending::finished) {
    throw Error(Blame::user, std::string(abbreviation(verdict_of(ending))));
  }
  state.counters["peak_MB"] = static_cast<double>(peak_bytes) / (1 << 20);
  state.counters["time_limit_share"] = {seconds / limits.cpu_seconds,
                                        benchmark::Counter::kAvgIterations};
}

benchmark::internal::Benchmark* add_benchmark(const std::string& name,
                                              std::function<void(benchmark::State&)> body) {
  const auto guarded = [body = std::move(body)](benchmark::State& state) {
    try {
      body(state);
    } catch (const std::exception& error) {
      a_benchmark_failed = true;
      state.SkipWithError(error.what());
    }
  };
  return benchmark::RegisterBenchmark(name.c_str(), guarded)
      ->UseManualTime()
      ->Unit(benchmark::kMillisecond);
}

bool any_benchmark_failed() {
  return a_benchmark_failed;
}

}  // namespace refute
