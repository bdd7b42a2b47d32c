#include "search/known_inputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace refute {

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

}  // namespace refute
