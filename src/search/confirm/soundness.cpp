#include "search/confirm/soundness.hpp"

#include <algorithm>
#include <charconv>
#include <future>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "runner/diagnosis.hpp"
#include "runner/inspection.hpp"
#include "runner/process.hpp"
#include "search/confirm/wrapping.hpp"
#include "shape/shrinker.hpp"

namespace refute {
namespace {

/// Whether it has that many values, or a number that large: either may be the brute force's `n`.
bool reaches_count(const Bulk& bulk, std::string_view input, std::size_t count) {
  if (bulk.values >= count || bulk.digits > 2) return true;
  for (std::size_t at = 0; at < input.size(); ++at) {
    std::size_t number = 0;
    std::from_chars(input.data() + at, input.data() + input.size(), number);
    if (number >= count) return true;
  }
  return false;
}

/// What a sanitizer objects to, unless it does so on the simplest input too: that is a habit of
/// the program's, which has nothing to do with size.
std::optional<std::string> objection_of(const Matchup& matchup, Build build, std::string_view input,
                                        const std::optional<std::string>& simplest) {
  const Program& naive = *matchup.naive;
  try {
    const Runnable& checked = naive.build(build);
    const auto objects = [](const Outcome& outcome) {
      return outcome.ending == Ending::undefined && !is_exhaustion(outcome);
    };
    const Limits limits = matchup.limits_of(naive);
    const Outcome outcome = run_process(checked, input, limits);
    if (!objects(outcome)) return std::nullopt;
    if (simplest && objects(run_process(checked, *simplest, limits))) return std::nullopt;
    return diagnose(checked, outcome).text();
  } catch (const CompileError&) {
    return std::nullopt;
  } catch (const Cancelled&) {
    return std::nullopt;
  }
}

std::optional<std::string> simplest_input(const Problem& problem, std::string_view from) {
  if (!problem.shape) return std::nullopt;
  const Stopwatch watch;
  const auto any = [](const Case&) { return true; };
  const auto out_of_time = [&] { return watch.seconds() > 1; };
  std::string simplest = shrink(*problem.shape, problem.shape->parse(from), any, out_of_time).text;
  return simplest != from ? std::optional(std::move(simplest)) : std::nullopt;
}

/// What `probe` sees the reference do. As with a sanitizer, that must not hold of the simplest
/// input.
template <typename Probe>
auto unless_a_habit(const Problem& problem, std::string_view input, const Probe& probe) {
  const auto seen = probe(input);
  const auto simplest = seen ? simplest_input(problem, input) : std::nullopt;
  return simplest && probe(*simplest) ? decltype(seen){} : seen;
}

std::optional<std::string> misread_of(const Matchup& matchup, std::string_view input) {
  const Runnable& naive = matchup.naive->build();
  if (naive.host != Host::native) return std::nullopt;
  return unless_a_habit(matchup.problem, input, [&](std::string_view text) {
    return misread_in(naive, text, matchup.limits_of(*matchup.naive));
  });
}

}  // namespace

bool is_humble(const Sample& input) {
  return !reaches_count(bulk_of(input), input.text, kHumbleBulk.values);
}

bool java_shift_wraps(const Matchup& matchup, std::string_view input) {
  return unless_a_habit(matchup.problem, input,
                        [&](std::string_view text) { return trips_a_shift_guard(matchup, text); });
}

std::optional<std::string> doubt_naive(const Matchup& matchup, const Sample& sample) {
  const Program& naive = *matchup.naive;
  const std::string& input = sample.text;
  const Bulk bulk = bulk_of(sample);
  if (auto misread = misread_of(matchup, input)) return misread;
  if (is_humble(sample)) return std::nullopt;

  if (naive.supports(Build::checked)) {
    const auto simplest = simplest_input(matchup.problem, input);
    auto by_address = std::async(
        std::launch::async, [&] { return objection_of(matchup, Build::address, input, simplest); });
    if (auto objection = objection_of(matchup, Build::checked, input, simplest)) return objection;
    if (auto objection = by_address.get()) return objection;
  }
  const Host host = naive.build().host;
  if (host == Host::python || !reaches_count(bulk, input, kIntBits)) return std::nullopt;
  const bool wraps =
      host == Host::java ? java_shift_wraps(matchup, input) : is_slow_on_less(matchup, sample);
  return wraps ? std::optional<std::string>(kWrapped) : std::nullopt;
}

bool outgrows_naive(const Matchup& matchup, const Sample& input, const Outcome& crash) {
  if (!reaches_count({0, digits_of(input.text)}, input.text, kHumbleBulk.values)) return false;
  return contains_any(crash.errors + doubt_naive(matchup, input).value_or(""),
                      {"bounds", "Bounds", "IndexError", "overflow", "out_of_range", "out of range",
                       "too large for", "too long for"});
}

}  // namespace refute
