#include "search/confirm/wrapping.hpp"

#include <set>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "program/cache.hpp"
#include "program/shift_guards.hpp"
#include "runner/process.hpp"
#include "search/confirm/referee.hpp"
#include "shape/shrinker.hpp"

namespace refute {
namespace {

/// In the cache, so that it has the same path each time and is compiled once.
CacheEntry stored_source(const fs::path& name, const std::string& text) {
  const Cache cache;
  const std::string key = digest_of(name.string() + text);
  if (auto entry = cache.find(key)) return std::move(*entry);
  Cache::Draft draft(cache);
  write_file(draft.folder.path() / name, text);
  return cache.store(key, draft);
}

bool takes_a_power_of_two(const Program& program) {
  return contains_any(program.squeezed_code(),
                      {"1<<", "1L<<", "1l<<", "1u<<", "1U<<", "1LL<<", "1ll<<", "ull<<", "ULL<<",
                       "1shl", "1Lshl", "pow(2,"});
}

}  // namespace

bool trips_a_shift_guard(const Matchup& matchup, std::string_view input) {
  const Program& naive = *matchup.naive;
  if (naive.build().host != Host::java || !takes_a_power_of_two(naive)) return false;
  const fs::path name = naive.source().filename();
  const CacheEntry entry = stored_source(name, with_shift_guards(read_file(naive.source())));
  const Program guarded(entry.folder / name, matchup.problem.languages);
  try {
    const Outcome outcome = run_process(guarded.build(), input, matchup.limits_of(naive));
    return outcome.ending == Ending::crashed && contains(outcome.errors, "Objects.checkIndex");
  } catch (const CompileError&) {
    return false;  // The guard stands where only a constant may, such as in a case label.
  }
}

bool is_slow_on_less(const Matchup& matchup, const Sample& input) {
  constexpr std::size_t kNeighbours = 150;
  constexpr double kProbeSeconds = 5;
  if (!matchup.problem.shape || !takes_a_power_of_two(*matchup.naive)) return false;
  const Runnable& naive = matchup.naive->build();
  const Shape& shape = *matchup.problem.shape;
  Limits limits = matchup.limits_of(*matchup.naive);
  limits.cpu_seconds = 0.2 + 4 * run_process(naive, input.text, limits).cpu_seconds;
  double spent = 0;
  std::set<std::size_t> lengths;
  for (const Case& simpler : simpler_cases(shape, shape.parse(input.text), kNeighbours)) {
    if (interrupted || spent > kProbeSeconds) break;
    // Many cuts have the same length, and would all wrap alike.
    if (simpler.values < input.values && !lengths.insert(simpler.values).second) continue;
    const Outcome outcome = run_process(naive, simpler.text, limits);
    if (is_slow(verdict_of(outcome.ending))) return true;
    spent += outcome.cpu_seconds;
  }
  return false;
}

}  // namespace refute
