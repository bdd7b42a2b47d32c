#include "search/confirm/referee.hpp"

#include <utility>

#include "runner/diagnosis.hpp"
#include "runner/process.hpp"
#include "search/screen/screener.hpp"

namespace refute {

Trial Referee::trial(const Sample& input, const Expectation& expectation, Build build) const {
  const Problem& problem = matchup_.problem;
  const Runnable& runnable = matchup_.program.build(build);
  Trial trial;
  Finding& finding = trial.finding;
  Outcome outcome;
  Ruling ruling;
  if (problem.interactor) {
    Dialogue game = problem.interactor->play(runnable, input.text, matchup_.limits(build));
    outcome = std::move(game.outcome);
    ruling = std::move(game.ruling);
    finding.transcript = std::move(game.transcript);
    trial.queries = game.queries;
    trial.compared = true;
  } else {
    outcome = run_process(runnable, input.text, matchup_.limits(build));
    ruling.verdict = verdict_of(outcome.ending);
    if (outcome.ending == Ending::finished &&
        (expectation.answer || problem.checker->stands_alone())) {
      ruling = problem.checker->check(input.text, outcome.output, expectation.answer);
      trial.compared = expectation.answer || matchup_.oracle() == nullptr;
    }
  }
  if (outcome.ending == Ending::abandoned) return {};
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
  if (ruling.verdict == Verdict::wrong_answer) {
    if (is_checked(build)) {
      finding.reason = "the answer is wrong in a checked build: is uninitialised memory read?";
    }
  } else if (Diagnosis diagnosis = diagnose(runnable, outcome); !diagnosis.reason.empty()) {
    if (finding.reason.empty() || !is_slow(ruling.verdict)) {
      finding.reason = std::move(diagnosis.reason);
    }
    finding.line = diagnosis.line;
  }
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

void Referee::locate(Finding& finding) const {
  if (finding.verdict != Verdict::runtime_error || finding.line != 0) return;
  for (const Build build : matchup_.checked_builds()) {
    try {
      const Finding checked = trial(finding.sample(), {}, build).finding;
      if (checked.line == 0) continue;
      finding.line = checked.line;
      if (checked.reason != finding.reason) finding.reason += ", after " + checked.reason;
      return;
    } catch (const CompileError&) {
      continue;  // The finding stands without a line.
    }
  }
}

}  // namespace refute
