#include "search/stages/test_source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "refute/random.hpp"

namespace refute {
namespace {

/// Every octave of the range is equally likely.
std::int64_t log_between(Random& random, std::int64_t least, std::int64_t most) {
  const auto octaves = std::bit_width(static_cast<std::uint64_t>((most - 1) / least));
  const std::int64_t low = least << random.below(std::max<std::uint64_t>(1, octaves));
  return random.between(low, std::min(most, 2 * low));
}

}  // namespace

void check_generator_varies(const GeneratorProgram& generator) {
  constexpr std::uint64_t kSeeds = 20;
  // One that seeds itself from the clock changes once a second, so one change proves nothing.
  int changes = 0;
  std::string last = generator.generate(1);
  for (std::uint64_t seed = 2; seed <= kSeeds; ++seed) {
    std::string text = generator.generate(seed);
    changes += static_cast<int>(text != last);
    if (changes == 2 || interrupted) return;
    last = std::move(text);
  }
  throw Error(Blame::problem,
              fmt::format("the generator ignores its seed: from `{}` to `{}` it repeats the same "
                          "input. Seed its random numbers from its last argument.",
                          generator.invocation(1), generator.invocation(kSeeds)));
}

TestSource::TestSource(const Matchup& matchup, const SearchOptions& options,
                       std::span<const KnownInput> known)
    : problem_(matchup.problem), options_(options), known_(known) {
  if (!problem_.shape) return;
  generator_.emplace(*problem_.shape, matchup.literals());
  families_ = family_names(*problem_.shape);
}

std::uint64_t TestSource::across_shards(std::uint64_t index) const {
  return index * options_.shard.count + options_.shard.number - 1;
}

/// Consecutive, and small enough for `atoi`.
std::uint64_t TestSource::generator_seed(std::uint64_t index) const {
  return 1 + (options_.seed % 2000 * 1'000'003 + options_.seed / 2000 + across_shards(index)) %
                 (INT32_MAX - 1);
}

/// Random inputs at the limits and worst-case families take turns. The first family, "max", is much
/// like the first of those inputs, so it goes last.
const std::string* TestSource::family_at(std::uint64_t index) const {
  return index % 2 == 0 ? nullptr : &families_[(1 + across_shards(index / 2)) % families_.size()];
}

void TestSource::make_by_program(std::uint64_t index, Test& test) const {
  const std::uint64_t seed = generator_seed(index);
  const std::string text = problem_.generator->generate(seed);
  try {
    test = {canonical_input(problem_, text)};
  } catch (const InvalidInput& objection) {
    if (interrupted) return;
    throw Error(
        Blame::problem,
        fmt::format("the generator made an invalid input with seed {} (`{}`): {}{}", seed,
                    problem_.generator->invocation(seed), objection.what(), indented_start(text)));
  }
}

bool TestSource::make_smallest(std::uint64_t index, Test& test) {
  const std::uint64_t wanted = across_shards(index);
  if (!enumerator_ || wanted < enumerated_) {
    enumerator_.emplace(*problem_.shape);
    enumerated_ = 0;
  }
  for (; enumerated_ <= wanted; ++enumerated_) {
    if (!enumerator_->next(test)) return false;
  }
  return true;
}

void TestSource::make_random(const Lane& lane, std::uint64_t index, Test& test) {
  const auto stream = static_cast<std::uint64_t>(lane.most_size) * 4 + static_cast<int>(lane.build);
  Random random(options_.seed ^ (stream << 40), across_shards(index));
  const std::int64_t size = log_between(random, lane.least_size, lane.most_size);
  // Uncapped draws mix small and huge values, but seldom have only small ones in every field.
  const std::uint64_t magnitude = random.one_in(3) ? 1 + random.log_up_to(1023) : UINT64_MAX;
  generator_->random(random.next(), size, test, magnitude);
}

void TestSource::make_at_limits(std::uint64_t index, Test& test) {
  const std::uint64_t round = across_shards(index / 2);
  const std::uint64_t seed = Random(options_.seed, round).next();
  if (const std::string* family = family_at(index)) {
    generator_->family(*family, 1, seed, test);
  } else {
    generator_->at_limits(seed, round, test);
  }
}

bool TestSource::make(const Lane& lane, std::uint64_t index, Test& test) {
  release_if_large(test.text);
  test.known = nullptr;
  if (lane.feed == Feed::known) {
    test = {known_[index]};
    test.known = &known_[index];
  } else if (lane.feed == Feed::generator) {
    make_by_program(index, test);
  } else if (lane.feed == Feed::limits) {
    make_at_limits(index, test);
  } else if (lane.feed != Feed::smallest) {
    make_random(lane, index, test);
  } else if (!make_smallest(index, test)) {
    if (!options_.tests) return false;
    make_random({.most_size = 12}, index, test);  // A counted lane must keep its length.
  }
  test.digits = digits_of(test.text);
  return true;
}

std::string TestSource::origin(const Lane& lane, std::uint64_t index) const {
  switch (lane.feed) {
    case Feed::known:
      return known_[index].origin;
    case Feed::generator:
      return problem_.generator->invocation(generator_seed(index));
    case Feed::smallest:
      return "the smallest inputs";
    case Feed::random:
      return "a random input";
    case Feed::limits:
      if (const std::string* family = family_at(index)) return "the family " + *family;
      return "an input at the limits";
    case Feed::guided:
      break;
  }
  return "guided mutation";
}

}  // namespace refute
