#include "search/confirm/referee.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "runner/diagnosis.hpp"
#include "runner/process.hpp"
#include "search/confirm/soundness.hpp"
#include "search/screen/screener.hpp"

namespace refute {

bool is_exhaustion(std::string_view report) {
  for (const char* sign :
       {"stack-overflow", "out-of-memory", "allocation-size-too-big", "bad_alloc",
        "failed to allocate", "MemoryError", "RecursionError", "StackOverflowError"}) {
    if (contains(report, sign)) return true;
  }
  return false;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kMostBytes = 400;
  const bool cut = text.size() > kMostBytes;
  text = text.substr(0, kMostBytes);
  while (text.ends_with('\n')) text.remove_suffix(1);
  std::string lines = "\n    ";
  for (const char c : text) lines += c == '\n' ? std::string("\n    ") : std::string(1, c);
  return cut ? lines + " ..." : lines;
}

Error Referee::blame(const Program& reference, std::string_view input,
                     const Outcome& outcome) const {
  return {Blame::problem,
          fmt::format("{} crashes ({}) on the input{}", matchup_.title_of(reference),
                      with_line(diagnose(reference.build(), outcome)), excerpt(input))};
}

std::optional<std::string> Referee::ask_naive(std::string_view input, double seconds) const {
  if (!matchup_.naive_ceilings.empty() &&
      matchup_.is_beyond_naive(bulk_of(matchup_.problem, input))) {
    return std::nullopt;
  }
  Limits limits = matchup_.limits_of(*matchup_.naive);
  // Without the seconds that a judge adds for its language, which would dwarf a short wait.
  limits.cpu_seconds =
      matchup_.naive->allowed_seconds(seconds) - matchup_.naive->allowed_seconds(0);
  Outcome outcome = run_process(matchup_.naive->build(), input, limits);
  if (outcome.ending != Ending::finished) return std::nullopt;
  return std::move(outcome.output);
}

Expectation Referee::expect(std::string_view input, double naive_seconds) const {
  const Stopwatch watch;
  Expectation expectation;
  if (const Program* solution = matchup_.solution) {
    Outcome outcome = run_process(solution->build(), input, matchup_.limits_of(*solution));
    if (outcome.ending == Ending::crashed) throw blame(*solution, input, outcome);
    if (outcome.ending == Ending::finished) expectation.answer = std::move(outcome.output);
    expectation.witnesses.solution = expectation.answer.has_value();
  } else if (matchup_.naive != nullptr && naive_seconds > 0) {
    expectation.answer = ask_naive(input, naive_seconds);
    expectation.witnesses.naive = expectation.answer.has_value();
  }
  expectation.seconds = watch.seconds();
  return expectation;
}

Trial Referee::trial(std::string_view input, const Expectation& expectation, Build build) const {
  const Problem& problem = matchup_.problem;
  const Runnable& runnable = matchup_.program.build(build);
  Trial trial;
  Finding& finding = trial.finding;
  Outcome outcome;
  Ruling ruling;
  if (problem.interactor) {
    Dialogue game = problem.interactor->play(runnable, input, matchup_.limits(build));
    outcome = std::move(game.outcome);
    ruling = std::move(game.ruling);
    finding.transcript = std::move(game.transcript);
    trial.queries = game.queries;
    trial.compared = true;
  } else {
    outcome = run_process(runnable, input, matchup_.limits(build));
    ruling.verdict = verdict_of(outcome.ending);
    if (outcome.ending == Ending::finished &&
        (expectation.answer || problem.checker->stands_alone())) {
      ruling = problem.checker->check(input, outcome.output, expectation.answer);
      trial.compared = expectation.answer || matchup_.oracle() == nullptr;
    }
  }
  if (outcome.ending == Ending::abandoned) return {};
  finding.cpu_seconds = outcome.cpu_seconds;
  finding.memory_bytes = outcome.memory_bytes;
  finding.verdict = ruling.verdict;
  trial.idle = outcome.idle;
  if (is_checked(build)) {
    finding.verdict = is_exhaustion(outcome.errors)
                          ? Verdict::accepted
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
  finding.input = input;
  finding.expected = expectation.answer;
  finding.witnesses = expectation.witnesses;
  finding.got = std::move(outcome.output);
  finding.errors = std::move(outcome.errors);
  finding.build = build;
  return trial;
}

Trial Referee::fair_trial(std::string_view input, const Expectation& expectation,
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

void Referee::excuse_naive(const Bulk& bulk, std::string_view trouble) {
  const bool too_long = bulk.values >= kHumbleBulk.values;
  matchup_.naive_ceilings.push_back(too_long ? Bulk{bulk.values, 0} : Bulk{0, bulk.digits});
  matchup_.observer.warning(
      fmt::format("{} does not cope with {} ({}): it is kept to smaller inputs",
                  matchup_.title_of(*matchup_.naive),
                  too_long ? fmt::format("{} values", bulk.values)
                           : fmt::format("numbers of {} digits", bulk.digits),
                  trouble));
}

bool Referee::naive_is_sound_on(std::string_view input) {
  const std::optional<std::string> doubt = doubt_naive(matchup_, input);
  if (doubt) excuse_naive(bulk_of(matchup_.problem, input), *doubt);
  return !doubt;
}

bool Referee::corroborate(Finding& finding) {
  constexpr double kSecondOpinionSeconds = 0.25;
  if (matchup_.naive == nullptr || !finding.expected || finding.witnesses.sample) return true;
  const bool rests_on_answer = finding.verdict == Verdict::wrong_answer;
  if (matchup_.solution == nullptr) return !rests_on_answer || naive_is_sound_on(finding.input);
  if (!rests_on_answer && finding.input.size() > 4096) return true;

  const auto answer = ask_naive(finding.input, kSecondOpinionSeconds);
  if (!answer) return true;
  const Ruling ruling = matchup_.problem.checker->check(finding.input, *answer, finding.expected);
  finding.witnesses.naive = ruling.verdict == Verdict::accepted;
  if (finding.witnesses.naive || !naive_is_sound_on(finding.input)) return true;
  throw Error(Blame::problem,
              fmt::format("the references contradict each other on the input{}\n{} answers{}\n{} "
                          "answers{}",
                          excerpt(finding.input), matchup_.title_of(*matchup_.solution),
                          excerpt(*finding.expected), matchup_.title_of(*matchup_.naive),
                          excerpt(*answer)));
}

void Referee::locate(Finding& finding) const {
  if (finding.verdict != Verdict::runtime_error || finding.line != 0) return;
  for (const Build build : matchup_.checked_builds()) {
    try {
      const Finding checked = trial(finding.input, {}, build).finding;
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
