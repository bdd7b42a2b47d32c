#include "search/shrink/minimizer.hpp"

#include <algorithm>
#include <utility>

#include "base/interrupt.hpp"
#include "refute/random.hpp"
#include "search/shrink/text_shrinker.hpp"
#include "search/stages/test_source.hpp"
#include "shape/mutator.hpp"
#include "shape/shrinker.hpp"

namespace refute {
namespace {

/// Nobody reads an input that stays this large, so it is not polished for long.
constexpr std::size_t kUnreadableValues = 1000;
constexpr double kStallSeconds = 2;

}  // namespace

Minimizer::Minimizer(const Matchup& matchup, const SearchOptions& options, Progress progress)
    : matchup_(matchup), options_(options), progress_(progress) {
  progress_.phase = Phase::shrinking;
}

bool Minimizer::out_of_time() {
  const double now = clock_.seconds();
  if (now >= next_report_) {
    next_report_ = now + 0.1;
    progress_.values = best_.values;
    matchup_.observer.progress(progress_);
  }
  const bool stalled = best_.values > kUnreadableValues && now > last_gain_ + kStallSeconds;
  return interrupted || stalled || now >= options_.shrink_seconds;
}

bool Minimizer::still_fails(const Test& test) {
  ++tries_;
  const auto& validator = matchup_.problem.validator;
  return !(validator && validator->objection(test.text)) && (*fails_)(test) && !interrupted;
}

void Minimizer::improve(Test test) {
  if (test.values < best_.values) last_cut_ = test;
  if (test.values < values_at_gain_ - values_at_gain_ / 16) {
    values_at_gain_ = test.values;
    last_gain_ = clock_.seconds();
  }
  best_ = std::move(test);
}

Case Minimizer::shrink_case(Case start, const std::function<bool()>& give_up) {
  return shrink(
      *matchup_.problem.shape, std::move(start),
      [&](const Case& candidate) {
        Test test = test_of({candidate.text, candidate.values});
        if (!still_fails(test)) return false;
        if (test.values < best_.values) improve(std::move(test));
        return true;
      },
      [&] { return out_of_time() || give_up(); });
}

/// Shrinking ends at a local minimum. Fresh failures, and failing neighbours of the best, often
/// shrink further.
void Minimizer::restart(Case best, double seconds, std::size_t least_values) {
  constexpr int kFruitlessStarts = 10;
  constexpr std::uint64_t kCountedTries = 5000;
  const Shape& shape = *matchup_.problem.shape;
  Generator generator(shape, matchup_.literals());
  Random random(options_.seed);
  const Stopwatch watch;
  Test test;
  int fruitless = 0;
  tries_ = 0;
  const auto spent = [&] {
    return options_.tests ? tries_ >= kCountedTries : watch.seconds() > seconds;
  };
  for (; fruitless < kFruitlessStarts && !out_of_time() && !spent(); ++tries_) {
    if (best.values <= std::max<std::size_t>(4, least_values * 3 / 2)) break;
    if (best.values > kUnreadableValues) break;

    if (random.one_in(32)) {
      const auto near = mutate(shape, best, random.next(), 2 * best.values);
      if (!near || near->text == best.text) continue;
      test = test_of({near->text, near->values});
    } else {
      generator.random(random.next(), random.between(2, 4 * best.values), test);
      test.digits = digits_of(test.text);
    }
    if (test.values > 8 * best.values || !still_fails(test)) continue;
    if (test.values < best_.values) improve(test);
    // A start that has become the shortest is seen through to its end.
    Case other =
        shrink_case(shape.parse(test.text), [&] { return spent() && best_.values >= best.values; });
    fruitless = other.values < best.values ? 0 : fruitless + 1;
    if (!simpler(other, best)) continue;
    best = std::move(other);
    improve(test_of({best.text, best.values}));
  }
}

void Minimizer::try_more_seeds(double seconds) {
  constexpr std::uint64_t kCountedSeeds = 300;
  SearchOptions other = options_;
  other.seed += 1;
  TestSource source(matchup_, other, {});
  const Stopwatch watch;
  Test test;
  for (std::uint64_t index = 0; best_.values > 2 && !out_of_time(); ++index) {
    if (options_.tests ? index == kCountedSeeds : watch.seconds() > seconds) break;
    source.make({.feed = Feed::generator}, index, test);
    const auto size = [](const Test& each) { return std::pair(each.values, each.text.size()); };
    if (size(test) < size(best_) && (*fails_)(test) && !interrupted) improve(test);
  }
}

std::vector<Test> Minimizer::run(const Test& failing, const Predicate& fails,
                                 double restart_seconds, std::size_t least_values) {
  const Problem& problem = matchup_.problem;
  fails_ = &fails;
  best_ = failing;
  values_at_gain_ = failing.values;
  last_cut_.reset();
  last_gain_ = clock_.seconds();

  if (problem.shape) {
    Case first = shrink_case(problem.shape->parse(failing.text), [] { return false; });
    improve(test_of({first.text, first.values}));
    if (restart_seconds > 0) restart(std::move(first), restart_seconds, least_values);
  } else if (problem.generator && restart_seconds > 0) {
    try_more_seeds(problem.validator ? restart_seconds : std::max(2.0, restart_seconds));
  }
  if (!problem.shape && problem.validator) {
    const auto accept = [&](const std::string& text) {
      Test test = test_of(unshaped_input(text));
      if (!still_fails(test)) return false;
      improve(std::move(test));
      return true;
    };
    shrink_text(best_.text, accept, [&] { return out_of_time(); });
  }

  std::vector<Test> smaller;
  if (best_.text != failing.text) smaller.push_back(best_);
  if (last_cut_ && last_cut_->text != best_.text) smaller.push_back(*last_cut_);
  return smaller;
}

}  // namespace refute
