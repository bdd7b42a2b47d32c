#include <algorithm>

#include "shape/generator.hpp"
#include "subject.hpp"

namespace refute {
namespace {

/// A benchmark is entered several times in a row, so the latest input is kept.
const std::string& family_input(const Subject& subject, const std::string& family) {
  static std::pair<const Subject*, std::string> latest;
  static Sample sample;
  if (latest != std::pair(&subject, family)) {
    Generator(*subject.problem.shape).family(family, 1, 0, sample);
    latest = {&subject, family};
  }
  return sample.text;
}

/// The two take turns, so that a busy machine slows both alike.
void race(benchmark::State& state, const Subject& subject, const Program& baseline) {
  const std::string family = "max";
  const std::string& input = family_input(subject, family);
  const Limits limits = subject.limits_for(*subject.program);
  const Limits patient{.cpu_seconds = 10 * limits.cpu_seconds};
  subject.program->build();
  baseline.build();
  std::vector<double> ratios;
  for ([[maybe_unused]] const auto iteration : state) {
    const Outcome theirs = subject.run(baseline, input, patient);
    const Outcome ours = subject.run(*subject.program, input, limits);
    if (theirs.ending != Ending::finished || ours.ending != Ending::finished) {
      throw Error(Blame::user, "the program or the baseline did not finish");
    }
    const Ruling ruling = subject.problem.checker->check(input, ours.output, theirs.output);
    if (ruling.verdict != Verdict::accepted) throw Error(Blame::user, "their answers differ");
    state.SetIterationTime(theirs.cpu_seconds);
    ratios.push_back(theirs.cpu_seconds / ours.cpu_seconds);
  }
  std::ranges::sort(ratios);
  state.counters["speedup"] = ratios[ratios.size() / 2];
}

}  // namespace

void add_families(const Subject& subject) {
  for (const std::string& family : family_names(*subject.problem.shape)) {
    add_benchmark(subject.problem.name + '/' + family, [&subject, family](benchmark::State& state) {
      subject.time(state, *subject.program, family_input(subject, family));
    });
  }
}

void add_baseline(const Subject& subject, const std::filesystem::path& baseline) {
  constexpr int kRounds = 9;
  const std::string stem = baseline.stem();
  const auto program = std::make_shared<const Program>(baseline, subject.problem.languages);
  add_benchmark(subject.problem.name + "/versus-" + stem.substr(stem.find('-') + 1),
                [&subject, program](benchmark::State& state) { race(state, subject, *program); })
      ->Iterations(kRounds);
}

}  // namespace refute
