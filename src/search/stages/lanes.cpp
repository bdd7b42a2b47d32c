#include "search/stages/lanes.hpp"

#include <algorithm>

namespace refute {
namespace {

constexpr std::uint64_t kMostEnumerated = 100'000;

Lane random_lane(std::int64_t least, std::int64_t most, double share, double opens) {
  return {.feed = Feed::random,
          .share = share,
          .opens = opens,
          .cost = std::max(1.0, static_cast<double>(most) / 16),
          .least_size = least,
          .most_size = most};
}

Lane limits_lane(const Shape& shape, double share) {
  return {.feed = Feed::limits,
          .share = share,
          .opens = 0.2,
          .cost = std::max(1.0, static_cast<double>(shape.most_values()) / 16),
          .first_pass = 2 * std::max(family_names(shape).size(), shape.size_fields().size() + 1)};
}

/// Each band of sizes has its own time, so that most tests are tiny and every size is reached.
void add_shape_lanes(const Shape& shape, std::vector<Lane>& lanes) {
  lanes.push_back({.feed = Feed::smallest, .share = 10, .length = kMostEnumerated});
  lanes.push_back(random_lane(2, 16, 30, 0));
  const auto largest =
      static_cast<std::int64_t>(std::min<std::size_t>(shape.most_values(), 1 << 22));
  for (const Lane& band : {random_lane(16, 64, 13, 0.005), random_lane(64, 512, 5, 0.05),
                           random_lane(512, 8192, 3, 0.15), random_lane(8192, largest, 2, 0.5)}) {
    if (band.least_size < largest) lanes.push_back(band);
  }
  lanes.push_back(limits_lane(shape, 7));
}

void add_checked_lanes(const Problem& problem, Build build, std::size_t known,
                       std::vector<Lane>& lanes) {
  const double share = build == Build::checked ? 4 : 2.5;
  const auto add = [&](Lane lane) {
    lane.build = build;
    lanes.push_back(lane);
  };
  if (known > 0) add({.feed = Feed::known, .share = share, .length = known});
  if (problem.generator) add({.feed = Feed::generator, .share = 2 * share});
  if (!problem.shape) return;
  add(random_lane(2, 256, share, 0));
  add(limits_lane(*problem.shape, share));
}

}  // namespace

std::string_view Lane::stage() const {
  if (is_checked(build)) return "checked";
  switch (feed) {
    case Feed::known:
      return "corpus";
    case Feed::generator:
      return "generator";
    case Feed::smallest:
      return "smallest";
    case Feed::random:
      return "random";
    case Feed::limits:
      return "limits";
    case Feed::guided:
      break;
  }
  return "guided";
}

std::vector<Lane> plan_lanes(const Matchup& matchup, const SearchOptions& options, Mode mode,
                             std::size_t known) {
  const Problem& problem = matchup.problem;
  const bool can_guide = problem.shape && !problem.interactor;
  std::vector<Lane> lanes;
  if (known > 0) lanes.push_back({.feed = Feed::known, .share = 1, .length = known});
  if (mode == Mode::campaign && can_guide) {
    lanes.push_back({.feed = Feed::guided, .build = Build::coverage, .share = 1});
    return lanes;
  }

  if (problem.generator) lanes.push_back({.feed = Feed::generator, .share = 80});
  if (problem.shape) add_shape_lanes(*problem.shape, lanes);
  if (options.checked_builds) {
    for (const Build build : matchup.checked_builds()) {
      add_checked_lanes(problem, build, known, lanes);
    }
  }
  if (can_guide) {
    const double share = matchup.program.supports(Build::coverage) ? 26 : 10;
    lanes.push_back({.feed = Feed::guided, .build = Build::coverage, .share = share, .opens = 0.3});
  }
  return lanes;
}

}  // namespace refute
