#include "search/confirm/investigator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "search/confirm/explanation.hpp"
#include "search/confirm/reference_crash.hpp"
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
  return references_.expect(test, verdict == Verdict::wrong_answer ? 5 : 0.2);
}

std::optional<Finding> Investigator::confirm(const Test& test, const Expectation& expectation,
                                             Verdict verdict, Build build,
                                             Patience patience) const {
  // What the real program does outranks what a checked build objects to.
  Trial trial = referee_.fair_trial(test, expectation, is_slow(verdict));
  if (!trial.failed() && is_checked(build)) trial = referee_.trial(test, expectation, build);
  if (trial.failed()) return std::move(trial.finding);
  return provoke(referee_, test, expectation, build, patience);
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
      if (test.known == nullptr && references_.answers_steadily(test, *expectation.answer, 1)) {
        matchup_.demote(*matchup_.oracle());
      }
      return std::nullopt;
    }
  }

  // A failure that comes and goes on the fast runner too is the program's own, and is waited for.
  const Flakiness rate = fast_failure_rate(suspect);
  const bool comes_and_goes = rate.failures > 0 && rate.failures < rate.runs;
  // So is one that always comes: it may hang on a hash seed, which only a new process changes.
  Patience patience = comes_and_goes      ? Patience{runs_to_show(rate, 15), 40}
                      : rate.failures > 0 ? Patience{400, 8}
                                          : Patience{2000, 1.5};
  auto finding = provoke(referee_, test, expectation, Build::plain, patience);
  if (!finding && suspect.plain_run) {
    finding = lone_failure(matchup_, test, expectation, *suspect.plain_run, 1 + patience.used_runs);
  }
  if (!finding) matchup_.demote(matchup_.program);
  return finding;
}

/// Nothing if no smaller input is confirmed. Reading a sanitizer's line is slow, so it is checked
/// at every step only if `watch_line`.
std::optional<Finding> Investigator::shrink_finding(const Suspect& suspect,
                                                    const Expectation& expectation,
                                                    const Finding& lead, bool watch_line) {
  Reproducer reproducer(matchup_, lead, suspect.test, expectation.seconds, so_far_.fastest_seconds,
                        options_.shrink_seconds);
  const Minimizer::Predicate fails = [&](const Test& test) {
    return reproducer.fails(test) &&
           (!watch_line || referee_.trial(test, {}, lead.build).finding.line == lead.line);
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

std::optional<Finding> Investigator::investigate(const Suspect& suspect,
                                                 const SearchSoFar& so_far) {
  so_far_ = so_far;
  const Test& test = suspect.test;
  if (const auto& validator = matchup_.problem.validator) {
    if (const auto objection = validator->objection(test.text); objection && !interrupted) {
      throw Error(Blame::problem, fmt::format("the validator rejects an input that the shape "
                                              "allows: {}{}",
                                              *objection, indented_start(test.text)));
    }
  }
  if (suspect.oracle_crashed) {
    investigate_reference_crash(matchup_, options_, suspect.test, so_far);
    return std::nullopt;
  }

  if (suspect.verdict == Verdict::wrong_answer && test.known == nullptr &&
      references_.dismisses(test))
    return std::nullopt;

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
    if (suspect.from_audit && !finding->flaky) matchup_.demote(matchup_.program);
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
  if (const InterruptionHold hold; !references_.corroborate(*finding)) return std::nullopt;
  note_flakiness(referee_, *finding);
  if (!interrupted) explain(matchup_, *finding, options_.checked_builds);
  return finding;
}

}  // namespace refute
