#include "search/screen/screener.hpp"

#include <optional>

#include "runner/process.hpp"

namespace refute {

Verdict verdict_in_checked_build(Verdict verdict, const Outcome& outcome) {
  // A longer run may have been cut short by the program's own clock.
  constexpr double kBriefSeconds = 0.05;
  // A larger one may have run out of stack or heap.
  constexpr std::size_t kModestBytes = std::size_t{96} << 20;

  const bool counts = verdict == Verdict::undefined ||
                      (verdict == Verdict::wrong_answer && outcome.cpu_seconds < kBriefSeconds) ||
                      (verdict == Verdict::runtime_error && outcome.signal != 0 &&
                       outcome.memory_bytes < kModestBytes);
  return counts ? Verdict::undefined : Verdict::accepted;
}

Screener::Screener(const Matchup& matchup, Build build, Oracle& oracle)
    : matchup_(matchup),
      build_(build),
      oracle_(oracle),
      runner_(matchup.program, build, matchup.program_demotions) {}

Trace Screener::trace_of(std::string_view input, const Limits& limits) {
  runner_.get().run(input, limits);
  return trace();
}

std::string_view Screener::method() {
  return matchup_.problem.interactor ? "process" : runner_.get().method();
}

std::span<const Outcome> Screener::run(std::span<const Test> tests, const Limits& limits,
                                       Method method) {
  for (; used_ > 0; --used_) release_if_large(attempts_[used_ - 1].output);
  if (method == Method::plain_process) {
    attempts_[used_++] = run_process(runner_.runnable(), tests[0].text, limits);
  } else {
    std::array<std::string_view, Runner::kMaxBatch> inputs;
    for (std::size_t i = 0; i < tests.size(); ++i) inputs[i] = tests[i].text;
    used_ = runner_.get().run(std::span(inputs).first(tests.size()), limits, 0.005, attempts_);
  }
  return std::span(attempts_).first(used_);
}

std::span<const Screening> Screener::play(const Test& test, const Limits& limits) {
  const Dialogue game = matchup_.problem.interactor->play(runner_.runnable(), test.text, limits);
  if (game.outcome.ending == Ending::abandoned) return {};
  Screening& screening = screenings_[0] = {};
  screening.verdict = is_checked(build_)
                          ? verdict_in_checked_build(game.ruling.verdict, game.outcome)
                          : game.ruling.verdict;
  screening.compared = true;
  screening.program_seconds = game.outcome.cpu_seconds;
  return std::span(screenings_).first(1);
}

Screening Screener::screening_of(const Test& test, const Outcome& attempt,
                                 const Outcome* reply) const {
  Screening screening;
  screening.verdict = verdict_of(attempt.ending);
  screening.program_seconds = attempt.cpu_seconds;
  screening.output = attempt.output;

  std::optional<std::string_view> answer;
  if (reply != nullptr) {
    screening.oracle_seconds = reply->cpu_seconds;
    screening.oracle_crashed = reply->ending == Ending::crashed;
    if (reply->ending == Ending::finished) answer = reply->output;
  }
  if (!answer && test.known != nullptr) answer = test.known->answer;

  const Checker& checker = *matchup_.problem.checker;
  if (attempt.ending == Ending::finished && (answer || checker.stands_alone())) {
    screening.verdict = checker.check(test.text, attempt.output, answer).verdict;
    screening.compared = answer || matchup_.oracle() == nullptr;
    screening.expected = answer.value_or("");
  }
  if (is_checked(build_)) screening.verdict = verdict_in_checked_build(screening.verdict, attempt);
  return screening;
}

std::span<const Screening> Screener::screen(std::span<const Test> tests, const Limits& limits,
                                            Method method) {
  if (matchup_.problem.interactor) return play(tests[0], limits);

  const bool is_plain = method == Method::plain_process || runner_.get().method() == "process";
  const auto attempts = run(tests, limits, method);
  const std::size_t finished = attempts.size() - (attempts.back().ending != Ending::finished);
  oracle_.ask(tests.first(finished), attempts);

  std::size_t count = 0;
  while (count < attempts.size()) {
    const Outcome* reply = count < finished ? oracle_.reply(count) : nullptr;
    if (attempts[count].ending == Ending::abandoned) break;
    if (reply != nullptr && reply->ending == Ending::abandoned) break;
    screenings_[count] = screening_of(tests[count], attempts[count], reply);
    if (is_plain) screenings_[count].plain_run = &attempts[count];
    if (screenings_[count++].suspicious()) break;
  }
  return std::span(screenings_).first(count);
}

Screening Screener::screen(const Test& test, const Limits& limits, Method method) {
  const auto screenings = screen(std::span(&test, 1), limits, method);
  return screenings.empty() ? Screening{} : screenings[0];
}

}  // namespace refute
