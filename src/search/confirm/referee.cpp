#include "search/confirm/referee.hpp"

#include <csignal>
#include <utility>

#include "runner/diagnosis.hpp"
#include "runner/process.hpp"
#include "search/screen/screener.hpp"

namespace refute {

Trial Referee::trial(const Sample& input, const Expectation& expectation, Build build) const {
  const Runnable& runnable = matchup_.program.build(build);
  const auto& interactor = matchup_.problem.interactor;
  if (!interactor)
    return review(input, expectation, build,
                  run_process(runnable, input.text, matchup_.limits(build)));

  Dialogue game = interactor->play(runnable, input.text, matchup_.limits(build));
  if (game.outcome.ending == Ending::abandoned) return {};
  Trial trial =
      conclude(input, expectation, build, std::move(game.outcome), std::move(game.ruling));
  trial.finding.transcript = std::move(game.transcript);
  trial.queries = game.queries;
  trial.compared = true;
  return trial;
}

Trial Referee::review(const Sample& input, const Expectation& expectation, Build build,
                      Outcome outcome) const {
  if (outcome.ending == Ending::abandoned) return {};
  const Checker& checker = *matchup_.problem.checker;
  const bool is_checkable =
      outcome.ending == Ending::finished && (expectation.answer || checker.stands_alone());
  Ruling ruling = is_checkable ? checker.check(input.text, outcome.output, expectation.answer)
                               : Ruling{verdict_of(outcome.ending), ""};
  Trial trial = conclude(input, expectation, build, std::move(outcome), std::move(ruling));
  trial.compared = is_checkable && (expectation.answer || matchup_.oracle() == nullptr);
  return trial;
}

Trial Referee::conclude(const Sample& input, const Expectation& expectation, Build build,
                        Outcome outcome, Ruling ruling) const {
  Trial trial;
  Finding& finding = trial.finding;
  finding.cpu_seconds = outcome.cpu_seconds;
  finding.memory_bytes = outcome.memory_bytes;
  finding.verdict = ruling.verdict;
  trial.idle = outcome.idle;
  if (is_checked(build)) {
    finding.verdict = is_exhaustion(outcome) ? Verdict::accepted
                                             : verdict_in_checked_build(ruling.verdict, outcome);
  }
  if (!trial.failed()) return trial;

  finding.reason = std::move(ruling.reason);
  if (ruling.verdict == Verdict::wrong_answer && is_checked(build)) {
    finding.reason = "the answer is wrong in a checked build: is uninitialised memory read?";
  } else if (Diagnosis diagnosis = diagnose(matchup_.program.build(build), outcome);
             !diagnosis.reason.empty()) {
    if (finding.reason.empty() || !is_slow(ruling.verdict)) {
      finding.reason = std::move(diagnosis.reason);
    }
    finding.line = diagnosis.line;
  }
  // So ends a thread whose own stack is too small for a checked build's frames.
  if (is_checked(build) && outcome.signal == SIGSEGV && finding.line == 0) return {};
  finding.input = input.text;
  finding.values = input.values;
  finding.expected = expectation.answer;
  finding.witnesses = expectation.witnesses;
  finding.got = std::move(outcome.output);
  finding.errors = std::move(outcome.errors);
  finding.build = build;
  return trial;
}

Trial Referee::fair_trial(const Sample& input, const Expectation& expectation,
                          bool suspected_slow) const {
  Trial first = trial(input, expectation, Build::plain);
  if (first.idle) return first;  // No load on the machine makes a program sleep.
  const bool first_slow = is_slow(first.finding.verdict);
  if (!first_slow && (first.failed() || !suspected_slow)) return first;
  Trial second = trial(input, expectation, Build::plain);
  if (!is_slow(second.finding.verdict) && second.failed()) return second;
  if (is_slow(second.finding.verdict) == first_slow) return second;
  return trial(input, expectation, Build::plain);
}

}  // namespace refute
