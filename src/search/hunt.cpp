#include "search/hunt.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/interrupt.hpp"
#include "problem/layout.hpp"
#include "search/confirm/investigator.hpp"
#include "search/known_inputs.hpp"
#include "search/saving.hpp"
#include "search/stages/worker_pool.hpp"

namespace refute {
namespace {

/// How long the search for a plain wrong answer goes on after a lesser finding.
constexpr double kGraceSeconds = 1;

/// A wrong answer or a crash is the most useful thing to be shown; slowness is the least.
int rank_of(const Finding& finding) {
  if (finding.verdict == Verdict::undefined) return 1;
  return is_slow(finding.verdict) && finding.values > kMostValuesOfAHang ? 0 : 2;
}

/// Checks the problem's own parts, and gathers the inputs to try first. It runs while the program
/// compiles, so its time is free.
std::vector<KnownInput> prepare(Matchup& matchup, const SearchOptions& options) {
  const Problem& problem = matchup.problem;
  std::vector<KnownInput> known;
  if (options.try_first) {
    try {
      known.push_back({canonical_input(problem, *options.try_first), "the last finding", {}});
    } catch (const InvalidInput& objection) {
      matchup.observer.warning(fmt::format("skipping the last finding: {}", objection.what()));
    }
  }
  std::vector<KnownInput> stored = load_samples(problem);
  References(matchup).check_on(stored);
  if (options.read_corpus) {
    for (KnownInput& entry : load_corpus(problem, matchup.observer)) {
      stored.push_back(std::move(entry));
    }
  }
  for (std::size_t i = options.shard.number - 1; i < stored.size(); i += options.shard.count) {
    known.push_back(std::move(stored[i]));
  }
  if (problem.generator) check_generator_varies(*problem.generator);
  if (problem.shape) {
    problem.shape->most_values();  // Measured on the first call.
    for (const std::string& warning : warnings_about(*problem.shape))
      matchup.observer.warning(warning);
  }
  return known;
}

std::optional<Finding> pursue(Matchup& matchup, const SearchOptions& options, WorkerPool& pool) {
  Investigator investigator(matchup, options);
  std::optional<Finding> best;
  while (const auto suspect = pool.next_suspect()) {
    // Another time-out would take seconds to confirm, and say nothing new.
    if (best && is_slow(suspect->verdict)) break;
    const Statistics statistics = pool.statistics();
    auto finding = investigator.investigate(
        *suspect, {.progress = pool.progress(),
                   .least_values = statistics.least_values().value_or(0),
                   .fastest_seconds = statistics.fastest_seconds(),
                   .most_values_compared = statistics.most_values_compared()});
    if (!finding || (best && rank_of(*finding) <= rank_of(*best))) continue;
    best = std::move(finding);
    if (rank_of(*best) == 2 || options.tests) break;
    const auto too_slow = static_cast<std::int64_t>(is_slow(best->verdict) ? best->values : 0);
    pool.wind_down(kGraceSeconds, [&](const Lane& lane) {
      if (is_checked(lane.build)) return false;
      return too_slow == 0 || (lane.feed != Feed::limits && lane.most_size < too_slow / 4);
    });
  }
  return best;
}

std::string why_nothing_was_compared(const Matchup& matchup) {
  if (const Program* oracle = matchup.oracle()) {
    return fmt::format(
        "{} {}", matchup.title_of(*oracle),
        matchup.naive_ceilings.empty()
            ? "answered no input in time"
            : "copes with no input that large; `refute hunt` looks for a smaller one");
  }
  if (matchup.can_compare()) return "the search ended before its first test";
  if (matchup.problem.solution || matchup.problem.naive) {
    return "the only reference is the program itself";
  }
  return "there is no reference, and no checker that stands alone";
}

/// Runs `search`, which fills in the result, and does what every search does around it.
template <typename Search>
HuntResult conclude(const Matchup& matchup, const SearchOptions& options, Search search) {
  const Stopwatch watch;
  HuntResult result;
  result.seed = options.seed;
  try {
    search(result);
  } catch (const Error&) {
    // Ctrl-C also reaches compilers and generators, whose deaths are nobody's fault.
    if (!interrupted) throw;
  }
  result.interrupted = interrupted;
  if (result.finding && options.save) save_finding(matchup.problem.corpus, *result.finding);
  if (!result.finding && !result.interrupted && (result.compared == 0 || !matchup.can_compare())) {
    throw NothingCompared(why_nothing_was_compared(matchup));
  }
  result.seconds = watch.seconds();
  return result;
}

HuntResult search(const Problem& problem, const Program& program, SearchOptions options, Mode mode,
                  Observer& observer) {
  constexpr double kCrashesOnlySeconds = 2;
  Matchup matchup(problem, program, observer);
  if (!matchup.can_compare()) {
    options.seconds = std::min(kCrashesOnlySeconds, options.seconds.value_or(kCrashesOnlySeconds));
  }
  return conclude(matchup, options, [&](HuntResult& result) {
    std::vector<KnownInput> known;
    matchup.build([&] {
      known = prepare(matchup, options);
      if (mode == Mode::campaign) matchup.build_for_coverage({});
    });
    WorkerPool pool(matchup, options, mode, known);
    result.finding = pursue(matchup, options, pool);
    result.search_seconds = pool.progress().search_seconds;
    pool.describe(result);
  });
}

}  // namespace

HuntResult hunt(const Problem& problem, const Program& program, const SearchOptions& options,
                Observer& observer) {
  return search(problem, program, options, Mode::hunt, observer);
}

HuntResult fuzz(const Problem& problem, const Program& program, const SearchOptions& options,
                Observer& observer) {
  if (!problem.shape) {
    throw Error(Blame::user, "fuzzing mutates inputs through a shape: give one with --shape");
  }
  const std::size_t kept = entries_of(coverage_folder_of(problem.corpus)).size();
  HuntResult result = search(problem, program, options, Mode::campaign, observer);
  result.summary.resumed_inputs = kept;
  return result;
}

HuntResult shrink_input(const Problem& problem, const Program& program, std::string_view input,
                        const SearchOptions& options, Observer& observer) {
  Matchup matchup(problem, program, observer);
  const Test test = test_of(canonical_input(problem, input));
  return conclude(matchup, options, [&](HuntResult& result) {
    matchup.build([] {});
    const Stopwatch watch;
    Oracle oracle(matchup, Build::plain);
    oracle.insist(std::max(5.0, options.shrink_seconds));
    std::vector<Build> builds{Build::plain};
    if (options.checked_builds) {
      for (const Build build : matchup.checked_builds()) builds.push_back(build);
    }
    result.tests = 1;
    result.runner = Screener(matchup, Build::plain, oracle).method();
    for (const Build build : builds) {
      Screener screener(matchup, build, oracle);
      const Screening screening =
          screener.screen(test, matchup.limits(build), Screener::Method::plain_process);
      if (screening.compared) result.compared = 1;
      if (!screening.suspicious()) continue;
      Suspect suspect = suspect_of(test, screening, build);
      suspect.origin = "the given input";
      const Progress progress{.tests = 1, .compared = result.compared, .search_seconds = 0.1};
      result.finding = Investigator(matchup, options).investigate(suspect, {.progress = progress});
      if (result.finding) break;
    }
    result.search_seconds = watch.seconds();
  });
}

}  // namespace refute
