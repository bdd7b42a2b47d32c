#include "search/confirm/investigator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/interrupt.hpp"
#include "runner/diagnosis.hpp"
#include "runner/process.hpp"
#include "search/confirm/soundness.hpp"
#include "search/shrink/minimizer.hpp"
#include "search/shrink/reproducer.hpp"

namespace refute {
namespace {

/// Sets an interruption aside, so that the best input so far can still be confirmed. A second
/// interruption takes effect.
class InterruptionHold {
 public:
  InterruptionHold() : was_interrupted_(interrupted.exchange(false)) {}
  InterruptionHold(const InterruptionHold&) = delete;
  InterruptionHold& operator=(const InterruptionHold&) = delete;
  ~InterruptionHold() {
    if (was_interrupted_) interrupted = true;
  }

 private:
  bool was_interrupted_;
};

}  // namespace

Expectation Investigator::expect(const Test& test, Verdict verdict) const {
  if (test.known != nullptr && test.known->answer_is_truth) {
    return {.answer = test.known->answer, .witnesses = {.sample = true}};
  }
  // Only a wrong answer is worth a long wait for the right one.
  return referee_.expect(test.text, verdict == Verdict::wrong_answer ? 5 : 0.2);
}

std::optional<Finding> Investigator::confirm(const Test& test, const Expectation& expectation,
                                             Verdict verdict, Build build,
                                             Patience patience) const {
  // What the real program does outranks what a checked build objects to.
  Trial trial = referee_.fair_trial(test.text, expectation, is_slow(verdict));
  if (!trial.failed() && is_checked(build)) trial = referee_.trial(test.text, expectation, build);
  std::optional<Finding> finding = trial.failed()
                                       ? std::move(trial.finding)
                                       : provoke(referee_, test.text, expectation, build, patience);
  if (finding) finding->values = test.values;
  return finding;
}

void Investigator::demote(const Program& program, int& demotions) {
  constexpr int kSlowerMethods = 2;
  if (demotions == kSlowerMethods || interrupted) return;
  if (demotions++ > 0) return;
  matchup_.observer.warning(fmt::format(
      "{} behaves differently in a plain process, which may mean undefined behaviour: going on "
      "with a slower runner",
      program.source().string()));
}

Flakiness Investigator::fast_failure_rate(const Suspect& suspect) const {
  Oracle oracle(matchup_, Build::plain);
  oracle.insist(1);
  Screener screener(matchup_, suspect.build, oracle);
  Flakiness rate;
  for (const Stopwatch watch; rate.failures < 10 && rate.runs < 20'000 && !interrupted;) {
    if (watch.seconds() > 1.5) break;
    ++rate.runs;
    rate.failures += screener.screen(suspect.test, matchup_.limits(suspect.build)).suspicious();
  }
  return rate;
}

std::optional<Finding> Investigator::confirm_suspect(const Suspect& suspect,
                                                     const Expectation& expectation) {
  const Test& test = suspect.test;
  if (auto finding = confirm(test, expectation, suspect.verdict, suspect.build, {})) return finding;
  if (interrupted || is_slow(suspect.verdict) || is_checked(suspect.build)) return std::nullopt;

  if (suspect.verdict == Verdict::wrong_answer && matchup_.oracle() != nullptr) {
    // A stale .ans, or an answer that only the oracle's fast runner gives.
    if (!expectation.answer && !matchup_.problem.checker->stands_alone()) return std::nullopt;
    if (expectation.answer && suspect.compared && *expectation.answer != suspect.expected) {
      if (test.known == nullptr) demote(*matchup_.oracle(), matchup_.oracle_demotions);
      return std::nullopt;
    }
  }

  // A failure that comes and goes on the fast runner too is the program's own, and is waited for.
  const Flakiness rate = fast_failure_rate(suspect);
  const bool comes_and_goes = rate.failures > 0 && rate.failures < rate.runs;
  const Patience patience = comes_and_goes ? Patience{runs_to_show(rate, 15), 40}
                                           : Patience{rate.failures == 0 ? 2000 : 400, 1.5};
  auto finding = provoke(referee_, test.text, expectation, Build::plain, patience);
  if (finding) {
    finding->values = test.values;
  } else {
    demote(matchup_.program, matchup_.program_demotions);
  }
  return finding;
}

/// Nothing if no smaller input is confirmed. Reading a sanitizer's line is slow, so it is checked
/// at every step only if `watch_line`.
std::optional<Finding> Investigator::shrink_finding(const Suspect& suspect,
                                                    const Expectation& expectation,
                                                    const Finding& lead, bool watch_line) {
  Reproducer reproducer(matchup_, lead, suspect.test, expectation.seconds, so_far_.fastest_seconds);
  const Minimizer::Predicate fails = [&](const Test& test) {
    return reproducer.fails(test) &&
           (!watch_line || referee_.trial(test.text, {}, lead.build).finding.line == lead.line);
  };

  Progress progress = so_far_.progress;
  progress.verdict = lead.verdict;
  const double restart_seconds =
      is_slow(lead.verdict) ? 0 : std::clamp(4 * progress.search_seconds, 0.02, 1.5);
  const auto smaller = Minimizer(matchup_, options_, progress)
                           .run(suspect.test, fails, restart_seconds, so_far_.least_values);

  const InterruptionHold hold;
  const Patience patience{reproducer.runs() > 1 ? 4 * reproducer.runs() : 0, 20};
  for (const Test& test : smaller) {
    auto finding = confirm(test, expect(test, lead.verdict), lead.verdict, lead.build, patience);
    if (finding && (finding->verdict == lead.verdict || is_checked(lead.build))) return finding;
  }
  return std::nullopt;
}

/// A solution may never crash. A brute force may, but not on inputs that any would cope with.
void Investigator::investigate_oracle(const Suspect& suspect) {
  const Program& reference = *matchup_.oracle();
  const Runnable& runnable = reference.build();
  Limits limits = matchup_.limits_of(reference);
  Outcome outcome = run_process(runnable, suspect.test.text, limits);
  if (outcome.ending != Ending::crashed) return demote(reference, matchup_.oracle_demotions);

  Runner runner(runnable);
  limits.cpu_seconds = 0.05 + 2 * outcome.cpu_seconds;
  const Minimizer::Predicate crashes = [&](const Test& test) {
    return runner.run(test.text, limits).ending == Ending::crashed;
  };
  SearchOptions brief = options_;
  brief.shrink_seconds = 1;
  Test least = suspect.test;
  for (Test& test : Minimizer(matchup_, brief, so_far_.progress).run(least, crashes, 0, 0)) {
    Outcome again = run_process(runnable, test.text, matchup_.limits_of(reference));
    if (again.ending != Ending::crashed) continue;
    least = std::move(test);
    outcome = std::move(again);
    break;
  }

  const bool was_shrunk = matchup_.problem.shape || matchup_.problem.validator;
  const bool is_short = least.values < so_far_.least_values + kHumbleBulk.values - 3;
  const bool should_cope = was_shrunk ? is_short && least.digits < kHumbleBulk.digits
                                      : is_short || least.values <= so_far_.most_values_compared ||
                                            so_far_.most_values_compared == 0;
  if (&reference == matchup_.solution || (should_cope && !is_exhaustion(outcome.errors) &&
                                          !outgrows_naive(matchup_, least.text, outcome))) {
    throw referee_.blame(reference, least.text, outcome);
  }
  referee_.excuse_naive(least.bulk(), diagnose(runnable, outcome).reason);
}

std::optional<Finding> Investigator::investigate(const Suspect& suspect,
                                                 const SearchSoFar& so_far) {
  so_far_ = so_far;
  const Test& test = suspect.test;
  if (const auto& validator = matchup_.problem.validator) {
    if (const auto objection = validator->objection(test.text); objection && !interrupted) {
      throw Error(Blame::problem, fmt::format("the validator rejects an input that the shape "
                                              "allows: {}{}",
                                              *objection, excerpt(test.text)));
    }
  }
  if (suspect.oracle_crashed) {
    investigate_oracle(suspect);
    return std::nullopt;
  }

  const Expectation expectation = expect(test, suspect.verdict);
  const bool may_be_hang = test.values <= kMostValuesOfAHang;
  std::optional<Finding> finding;
  // Confirming a time-out takes seconds, so a hang is shrunk first and confirmed once.
  const bool shrink_first = suspect.verdict == Verdict::time_limit && may_be_hang;
  if (shrink_first) {
    Finding lead;
    lead.verdict = suspect.verdict;
    finding = shrink_finding(suspect, expectation, lead, false);
  }
  if (!finding) {
    finding = confirm_suspect(suspect, expectation);
    if (!finding) return std::nullopt;
    if (suspect.from_audit && !finding->flaky) demote(matchup_.program, matchup_.program_demotions);
    if (!is_slow(finding->verdict) || (may_be_hang && !shrink_first)) {
      auto smaller = shrink_finding(suspect, expectation, *finding, false);
      const auto slipped = [&] {
        return smaller && smaller->verdict == Verdict::undefined && smaller->line != finding->line;
      };
      if (slipped()) smaller = shrink_finding(suspect, expectation, *finding, true);
      if (smaller && !slipped()) finding = std::move(smaller);
    }
  }

  finding->origin = suspect.origin;
  finding->values_before = test.values;
  if (const InterruptionHold hold; !referee_.corroborate(*finding)) return std::nullopt;
  note_flakiness(referee_, *finding);
  if (options_.checked_builds && !interrupted) referee_.locate(*finding);
  return finding;
}

}  // namespace refute
