#include "search/confirm/flakiness.hpp"

#include <algorithm>
#include <csignal>

#include "base/interrupt.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"

namespace refute {
namespace {

/// Sharpens a rate for up to a second.
void measure_rate(const Referee& referee, const Expectation& expectation, Finding& finding) {
  constexpr int kEnoughFailures = 8;
  constexpr int kEnoughRuns = 40;
  Flakiness& rate = *finding.flaky;
  for (const Stopwatch watch; watch.seconds() < 1;) {
    if (rate.failures >= kEnoughFailures && rate.runs >= kEnoughRuns) break;
    const Trial trial = referee.trial(finding.sample(), expectation, finding.build);
    if (interrupted) break;
    ++rate.runs;
    rate.failures += static_cast<int>(trial.failed());
  }
}

}  // namespace

std::optional<Finding> provoke(const Referee& referee, const Sample& input,
                               const Expectation& expectation, Build build, Patience& patience) {
  const Stopwatch watch;
  for (int runs = 2; runs <= patience.runs && watch.seconds() < patience.seconds; ++runs) {
    Trial trial = referee.trial(input, expectation, build);
    if (interrupted) break;
    ++patience.used_runs;
    // One slow run in many says more about the machine than about the program.
    if (!trial.failed() || is_slow(trial.finding.verdict)) continue;
    trial.finding.flaky = {.failures = 1, .runs = runs};
    measure_rate(referee, expectation, trial.finding);
    return std::move(trial.finding);
  }
  return std::nullopt;
}

std::optional<Finding> lone_failure(const Matchup& matchup, const Sample& input,
                                    const Expectation& expectation, const Outcome& failure,
                                    int runs) {
  Finding finding = Referee(matchup).review(input, expectation, Build::plain, failure).finding;
  // A busy machine can cut short a program that watches the clock, or fail to start one.
  const bool reads_a_clock =
      contains_any(matchup.program.squeezed_code(), {"clock", "time", "Time", "Instant"});
  const bool is_its_own_crash =
      finding.verdict == Verdict::runtime_error &&
      (finding.line > 0 || (failure.signal != 0 && failure.signal != SIGKILL));
  if (!is_its_own_crash && (finding.verdict != Verdict::wrong_answer || reads_a_clock))
    return std::nullopt;
  finding.flaky = {.failures = 1, .runs = 1 + runs};
  return finding;
}

void note_flakiness(const Referee& referee, Finding& finding) {
  constexpr int kRuns = 5;
  if (finding.flaky || is_slow(finding.verdict) || finding.cpu_seconds > 0.1) return;
  const Expectation expectation{.answer = finding.expected, .witnesses = finding.witnesses};
  const Stopwatch watch;
  for (int runs = 2; runs <= kRuns && watch.seconds() < 0.05; ++runs) {
    if (referee.trial(finding.sample(), expectation, finding.build).failed()) continue;
    if (interrupted) return;
    finding.flaky = {.failures = runs - 1, .runs = runs};
    return measure_rate(referee, expectation, finding);
  }
}

int runs_to_show(const Flakiness& flakiness, int expected_failures) {
  return expected_failures * flakiness.runs / std::max(1, flakiness.failures);
}

}  // namespace refute
