#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "search/matchup.hpp"
#include "search/options.hpp"

namespace refute {

/// A hunt divides its time between all the stages; a campaign gives it to libFuzzer.
enum class Mode { hunt, campaign };

enum class Feed { known, generator, smallest, random, limits, guided };

/// An endless, or finite, sequence of tests for one build. Its test i is a function of the seed
/// and i.
struct Lane {
  static constexpr std::uint64_t kEndless = UINT64_MAX;

  Feed feed = Feed::random;
  Build build = Build::plain;
  double share = 0;  ///< of the time, relative to the other lanes
  double opens = 0;  ///< seconds into the search: cheap tests come first
  double cost = 1;   ///< a guess, in tiny tests, for when shares are counted
  std::int64_t least_size = 1;
  std::int64_t most_size = 1;
  std::uint64_t length = kEndless;
  std::uint64_t first_pass = 0;  ///< so many tests are urgent

  /// The stage's name in a summary.
  std::string_view stage() const;
};

/// The lanes that a problem and a program allow. `known` counts the samples and corpus entries.
std::vector<Lane> plan_lanes(const Matchup& matchup, const SearchOptions& options, Mode mode,
                             std::size_t known);

}  // namespace refute
