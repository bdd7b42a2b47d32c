#include "search/confirm/references.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "runner/diagnosis.hpp"
#include "runner/process.hpp"
#include "search/confirm/soundness.hpp"
#include "search/confirm/wrapping.hpp"

namespace refute {
namespace {

constexpr double kSecondOpinionSeconds = 0.25;

}  // namespace

void References::check_one(const Program& reference, const std::vector<KnownInput>& samples) const {
  // A brute force need not cope with every sample, and the hunt should not wait to find out.
  const bool is_naive = &reference == matchup_.naive;
  Limits limits = matchup_.limits_of(reference);
  if (is_naive) limits.cpu_seconds = reference.allowed_seconds(0.25);

  for (const KnownInput& sample : samples) {
    if (!sample.answer) continue;
    const Outcome outcome = run_process(reference.build(), sample.text, limits);
    if (outcome.ending == Ending::crashed) {
      if (is_naive && &sample != samples.data()) return;
      throw blame(reference, sample.text, outcome);
    }
    if (outcome.ending != Ending::finished) return;
    const Checker& checker = *matchup_.problem.checker;
    if (checker.check(sample.text, outcome.output, sample.answer).verdict != Verdict::accepted) {
      throw Error(Blame::problem,
                  fmt::format("{} is wrong on the sample {}: it answers{}\nwhere the sample has{}",
                              matchup_.title_of(reference), sample.origin,
                              indented_start(outcome.output), indented_start(*sample.answer)));
    }
  }
}

void References::check_on(const std::vector<KnownInput>& samples) const {
  for (const Program* reference : {matchup_.solution, matchup_.naive}) {
    if (reference != nullptr) check_one(*reference, samples);
  }
}

Error References::blame(const Program& reference, std::string_view input,
                        const Outcome& outcome) const {
  return {Blame::problem,
          fmt::format("{} crashes ({}) on the input{}", matchup_.title_of(reference),
                      diagnose(reference.build(), outcome).text(), indented_start(input))};
}

std::optional<std::string> References::ask_naive(const Sample& input, double seconds) const {
  if (matchup_.is_beyond_naive(bulk_of(input))) return std::nullopt;
  Limits limits = matchup_.limits_of(*matchup_.naive);
  // Without the seconds that a judge adds for its language, which would dwarf a short wait.
  limits.cpu_seconds =
      matchup_.naive->allowed_seconds(seconds) - matchup_.naive->allowed_seconds(0);
  Outcome outcome = run_process(matchup_.naive->build(), input.text, limits);
  if (outcome.ending != Ending::finished) return std::nullopt;
  return std::move(outcome.output);
}

Expectation References::expect(const Sample& input, double naive_seconds) const {
  const Stopwatch watch;
  Expectation expectation;
  if (const Program* solution = matchup_.solution) {
    Outcome outcome = run_process(solution->build(), input.text, matchup_.limits_of(*solution));
    if (outcome.ending == Ending::crashed) throw blame(*solution, input.text, outcome);
    if (outcome.ending == Ending::finished) expectation.answer = std::move(outcome.output);
    expectation.witnesses.solution = expectation.answer.has_value();
  } else if (matchup_.naive != nullptr && naive_seconds > 0) {
    expectation.answer = ask_naive(input, naive_seconds);
    expectation.witnesses.naive = expectation.answer.has_value();
  }
  expectation.seconds = watch.seconds();
  return expectation;
}

void References::excuse_naive(const Bulk& bulk, std::string_view trouble) {
  const bool too_long = bulk.values >= kHumbleBulk.values || bulk.digits < 2;
  matchup_.naive_ceilings.push_back(too_long ? Bulk{bulk.values, 0} : Bulk{0, bulk.digits});
  if (std::exchange(matchup_.naive_trouble, trouble) == trouble) return;
  matchup_.observer.warning(
      fmt::format("{} does not cope with {} ({}): it is kept to smaller inputs",
                  matchup_.title_of(*matchup_.naive),
                  too_long ? fmt::format("{} values", bulk.values)
                           : fmt::format("numbers of {} digits", bulk.digits),
                  trouble));
}

bool References::naive_is_sound_on(const Sample& input) {
  const std::optional<std::string> doubt = doubt_naive(matchup_, input);
  if (doubt) excuse_naive(bulk_of(input), *doubt);
  return !doubt;
}

bool References::dismisses(const Sample& input) {
  const bool rests_on_naive = matchup_.naive != nullptr && matchup_.solution == nullptr;
  if (!rests_on_naive || input.values < kIntBits || !java_shift_wraps(matchup_, input.text))
    return false;
  excuse_naive(bulk_of(input), kWrapped);
  return true;
}

bool References::answers_steadily(const Sample& input, const std::string& answer, double seconds) {
  constexpr int kMostRuns = 30;
  const Program& reference = *matchup_.oracle();
  const Stopwatch watch;
  for (int runs = 0; runs < kMostRuns && watch.seconds() < seconds; ++runs) {
    const std::optional<std::string> again = expect(input, kSecondOpinionSeconds).answer;
    if (!again) break;
    if (matchup_.problem.checker->check(input.text, *again, answer).verdict == Verdict::accepted)
      continue;
    if (&reference == matchup_.naive && !is_humble(input)) {
      excuse_naive(bulk_of(input), "its answer changes from run to run");
      return false;
    }
    throw Error(Blame::problem,
                fmt::format("{} gives different answers to the input{}\nonce{}\nand once{}\nIf "
                            "both are right, the problem needs a checker.",
                            matchup_.title_of(reference), indented_start(input.text),
                            indented_start(answer), indented_start(*again)));
  }
  return true;
}

bool References::corroborate(Finding& finding) {
  constexpr double kSteadinessSeconds = 0.015;
  if (!finding.expected || finding.witnesses.sample) return true;
  const Sample input = finding.sample();
  const bool rests_on_answer = finding.verdict == Verdict::wrong_answer;
  if (rests_on_answer && !answers_steadily(input, *finding.expected, kSteadinessSeconds))
    return false;
  if (matchup_.naive == nullptr) return true;
  if (matchup_.solution == nullptr) return !rests_on_answer || naive_is_sound_on(input);
  if (!rests_on_answer && input.text.size() > 4096) return true;

  const auto answer = ask_naive(input, kSecondOpinionSeconds);
  if (!answer) return true;
  const Ruling ruling = matchup_.problem.checker->check(input.text, *answer, finding.expected);
  finding.witnesses.naive = ruling.verdict == Verdict::accepted;
  if (finding.witnesses.naive || !naive_is_sound_on(input)) return true;
  throw Error(Blame::problem,
              fmt::format("the references contradict each other on the input{}\n{} answers{}\n{} "
                          "answers{}",
                          indented_start(input.text), matchup_.title_of(*matchup_.solution),
                          indented_start(*finding.expected), matchup_.title_of(*matchup_.naive),
                          indented_start(*answer)));
}

}  // namespace refute
