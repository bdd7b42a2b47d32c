#include "search/known_inputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "runner/process.hpp"
#include "search/confirm/referee.hpp"

namespace refute {
namespace {

void check_reference(Matchup& matchup, const Program& reference,
                     const std::vector<KnownInput>& samples) {
  // A brute force need not cope with every sample, and the hunt should not wait to find out.
  const bool is_naive = &reference == matchup.naive;
  Limits limits = matchup.limits_of(reference);
  if (is_naive) limits.cpu_seconds = reference.allowed_seconds(0.25);

  for (const KnownInput& sample : samples) {
    if (!sample.answer) continue;
    const Outcome outcome = run_process(reference.build(), sample.text, limits);
    if (outcome.ending == Ending::crashed) {
      if (is_naive && &sample != samples.data()) return;
      throw Referee(matchup).blame(reference, sample.text, outcome);
    }
    if (outcome.ending != Ending::finished) return;
    const Checker& checker = *matchup.problem.checker;
    if (checker.check(sample.text, outcome.output, sample.answer).verdict != Verdict::accepted) {
      throw Error(Blame::problem,
                  fmt::format("{} is wrong on the sample {}: it answers{}\nwhere the sample has{}",
                              matchup.title_of(reference), sample.origin, excerpt(outcome.output),
                              excerpt(*sample.answer)));
    }
  }
}

}  // namespace

std::vector<KnownInput> load_samples(const Problem& problem) {
  std::vector<KnownInput> samples;
  for (const StoredTest& sample : problem.samples) {
    try {
      samples.push_back({canonical_input(problem, sample.input), sample.file.string(),
                         sample.answer, sample.answer.has_value()});
    } catch (const InvalidInput& objection) {
      throw Error(Blame::problem,
                  fmt::format("the sample {} is rejected by the {}: {}", sample.file.string(),
                              problem.shape ? "shape" : "validator", objection.what()));
    }
  }
  std::stable_sort(samples.begin(), samples.end(), [](const KnownInput& a, const KnownInput& b) {
    return a.text.size() < b.text.size();
  });
  return samples;
}

std::vector<KnownInput> load_corpus(const Problem& problem, Observer& observer) {
  std::vector<KnownInput> entries;
  for (StoredTest& entry : problem.corpus.load()) {
    try {
      entries.push_back(
          {canonical_input(problem, entry.input), entry.file.string(), std::move(entry.answer)});
    } catch (const InvalidInput& objection) {
      observer.warning(fmt::format("skipping {}, which is not a valid input: {}",
                                   entry.file.string(), objection.what()));
    }
  }
  return entries;
}

void check_references(Matchup& matchup, const std::vector<KnownInput>& samples) {
  for (const Program* reference : {matchup.solution, matchup.naive}) {
    if (reference != nullptr) check_reference(matchup, *reference, samples);
  }
}

}  // namespace refute
