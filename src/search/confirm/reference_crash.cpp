#include "search/confirm/reference_crash.hpp"

#include <utility>

#include "runner/diagnosis.hpp"
#include "runner/process.hpp"
#include "runner/runner.hpp"
#include "search/confirm/references.hpp"
#include "search/confirm/soundness.hpp"
#include "search/shrink/minimizer.hpp"

namespace refute {
namespace {

struct Crash {
  Test test;
  Outcome outcome;
};

Crash smallest_crash(const Matchup& matchup, SearchOptions options, const Progress& progress,
                     Crash first) {
  const Program& reference = *matchup.oracle();
  const Limits limits = matchup.limits_of(reference);
  Limits brief = limits;
  brief.cpu_seconds = 0.05 + 2 * first.outcome.cpu_seconds;
  Runner runner(reference.build());
  const Minimizer::Predicate crashes = [&](const Test& test) {
    return runner.run(test.text, brief).ending == Ending::crashed;
  };
  options.shrink_seconds = 1;
  for (Test& test : Minimizer(matchup, options, progress).run(first.test, crashes, 0, 0)) {
    Outcome outcome = run_process(reference.build(), test.text, limits);
    if (outcome.ending == Ending::crashed) return {std::move(test), std::move(outcome)};
  }
  return first;
}

bool any_brute_force_copes(const Problem& problem, const Test& test, const SearchSoFar& so_far) {
  const bool is_short = test.values < so_far.least_values + kHumbleBulk.values - 3;
  const bool was_shrunk = problem.shape || problem.validator;
  if (was_shrunk) return is_short && test.digits < kHumbleBulk.digits;
  return is_short || test.values <= so_far.most_values_compared || so_far.most_values_compared == 0;
}

}  // namespace

void investigate_reference_crash(Matchup& matchup, const SearchOptions& options, const Test& test,
                                 const SearchSoFar& so_far) {
  const Program& reference = *matchup.oracle();
  Outcome plain = run_process(reference.build(), test.text, matchup.limits_of(reference));
  if (plain.ending != Ending::crashed) return matchup.demote(reference);

  const auto [least, outcome] =
      smallest_crash(matchup, options, so_far.progress, {test, std::move(plain)});
  const bool is_excusable = &reference == matchup.naive &&
                            (!any_brute_force_copes(matchup.problem, least, so_far) ||
                             is_exhaustion(outcome) || outgrows_naive(matchup, least, outcome));
  References references(matchup);
  if (!is_excusable) throw references.blame(reference, least.text, outcome);
  references.excuse_naive(least.bulk(), diagnose(reference.build(), outcome).reason);
}

}  // namespace refute
