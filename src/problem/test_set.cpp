#include "problem/test_set.hpp"

#include <fmt/core.h>

#include <set>

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "judge/jury_run.hpp"
#include "problem/names.hpp"
#include "runner/process.hpp"
#include "shape/generator.hpp"

namespace refute {
namespace {

/// Nothing if there is no reference, or the input is too much for it.
std::optional<std::string> reference_answer(const Problem& problem, std::string_view input) {
  if (problem.interactor) return "";
  const auto& reference = problem.solution ? problem.solution : problem.naive;
  if (!reference) return std::nullopt;
  Limits limits = jury_limits();
  limits.cpu_seconds = 2 * reference->allowed_seconds(problem.limits.cpu_seconds);
  const Outcome outcome = run_process(reference->build(), input, limits);
  if (interrupted) throw Error(Blame::environment, "interrupted");
  if (outcome.ending == Ending::crashed) {
    throw failure_of("reference " + short_path(reference->source()).string(), reference->build(),
                     outcome);
  }
  return outcome.ending == Ending::finished ? std::optional(outcome.output) : std::nullopt;
}

}  // namespace

void for_each_test(const Problem& problem, std::uint64_t seed,
                   const std::function<void(const NamedTest&)>& take,
                   const std::function<void(const std::string&)>& warn) {
  std::set<std::string> seen;
  const auto offer = [&](const std::string& name, const StoredTest& test, bool is_sample) {
    std::string input;
    try {
      input = canonical_input(problem, test.input).text;
    } catch (const InvalidInput& invalid) {
      warn(fmt::format("{} is left out, since it is not valid: {}", name, invalid.what()));
      return;
    }
    if (!seen.insert(digest_of(input)).second) return;
    // A sample's answer is the truth; any other is derived again if it can be.
    auto answer = is_sample && test.answer ? test.answer : reference_answer(problem, input);
    if (!answer) answer = test.answer;
    if (!answer) return warn(name + " is left out, since no reference answers it in time");
    take({name, is_sample, std::move(input), std::move(*answer)});
  };
  for (const StoredTest& sample : problem.samples) {
    const std::string stem = sample.file.stem();
    offer(stem.starts_with("sample") ? stem : "sample-" + stem, sample, true);
  }
  for (const StoredTest& entry : problem.corpus.load()) {
    offer("corpus-" + entry.file.stem().string(), entry, false);
  }
  if (!problem.shape) return;
  Generator generator(*problem.shape);
  for (const std::string& family : family_names(*problem.shape)) {
    Sample sample;
    generator.family(family, 1, seed, sample);
    offer("worst-" + slug_of(family), {{}, std::move(sample.text), std::nullopt}, false);
  }
}

std::optional<StoredTest> example_of(const Recipe& recipe) {
  for (StoredTest& sample : load_tests(recipe.samples)) {
    sample.input = tidy(sample.input);
    return sample;
  }
  if (recipe.shape.empty()) return std::nullopt;
  constexpr std::int64_t kReadableSize = 5;
  const Problem problem = recipe.interactive ? assemble_inputs(recipe) : assemble(recipe);
  Sample sample;
  Generator(*problem.shape).uniform(1, kReadableSize, sample);
  return StoredTest{{}, sample.text, reference_answer(problem, sample.text)};
}

}  // namespace refute
