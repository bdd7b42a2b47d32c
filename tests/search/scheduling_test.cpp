#include <set>

#include "search/fixture.hpp"
#include "search/screen/naive_reach.hpp"
#include "search/stages/magnitude_budget.hpp"
#include "search/stages/schedule.hpp"
#include "search/stages/test_source.hpp"

namespace refute {
namespace {

using Shards = Search;

bool any_lane(const Lane& /*lane*/) {
  return true;
}

TEST(Schedule, SharesOutTimeNotTests) {
  Schedule schedule({{.share = 3}, {.share = 1}}, std::nullopt);
  const double cost[] = {1e-5, 1e-1};
  double spent[] = {0, 0};
  while (spent[0] + spent[1] < 20) {
    const Assignment assignment = *schedule.next(1, any_lane);
    const double seconds = cost[assignment.lane] * static_cast<double>(assignment.count);
    schedule.charge(assignment, assignment.count, seconds);
    spent[assignment.lane] += seconds;
  }
  EXPECT_NEAR(spent[0], 15, 0.3);
}

TEST(Schedule, DealsExactlyTheTestsAskedFor) {
  Schedule schedule({{.share = 3}, {.share = 1, .cost = 50, .length = 4}}, 1234);
  std::uint64_t dealt = 0;
  while (const auto assignment = schedule.next(0, any_lane)) {
    EXPECT_EQ(assignment->position, dealt);
    dealt += assignment->count;
  }
  EXPECT_EQ(dealt, 1234);
  EXPECT_TRUE(schedule.finished());
}

TEST(NaiveReach, WhatIsHopelessStaysSoForBulkierInputs) {
  NaiveReach reach;
  reach.answered({4, 1}, 1e-5, 1e-4);
  reach.overran({30, 2}, 0.02);
  EXPECT_TRUE(reach.admits({20, 9}, 0));
  EXPECT_TRUE(reach.admits({500, 1}, 0));
  EXPECT_FALSE(reach.admits({30, 2}, 0));
  EXPECT_FALSE(reach.admits({500, 5}, 100));
  EXPECT_TRUE(reach.admits({30, 2}, 100)) << "a long search probes the frontier again";
}

TEST(NaiveReach, ExploringHasABudgetButWhatIsKnownDoesNot) {
  NaiveReach reach;
  reach.answered({10, 3}, 1e-5, 1e-4);
  reach.overran({5000, 9}, 1);
  EXPECT_FALSE(reach.admits({100, 3}, 1));
  EXPECT_TRUE(reach.admits({8, 2}, 1));
  EXPECT_TRUE(reach.admits({100, 3}, 10));
}

TEST(NaiveReach, ASlowReferenceGetsMostOfTheTimeIfNothingIsQuick) {
  NaiveReach reach;
  reach.answered({10, 1}, 1e-4, 0);
  double spent = 0;
  for (int tick = 0; tick < 1000; ++tick) {
    if (!reach.admits({10, 1}, tick * 0.01)) continue;
    reach.answered({10, 1}, 0.01, 0);
    spent += 0.01;
  }
  EXPECT_GT(spent, 8);
}

TEST(MagnitudeBudget, ADearMagnitudeGetsOnlyItsShare) {
  MagnitudeBudget budget;
  double spent[] = {0, 0};
  for (int i = 0; i < 200'000; ++i) {
    const int digits = i % 2;
    if (!budget.affords(digits)) continue;
    const double seconds = digits == 0 ? 1e-5 : 1e-2;
    budget.charge(digits, seconds);
    budget.advance(seconds);
    spent[digits] += seconds;
  }
  EXPECT_NEAR(spent[0], 1, 0.01);
  EXPECT_NEAR(spent[1], 0.11, 0.02);
}

TEST_F(Shards, TogetherMakeEachTestOnce) {
  plant(Fault::none);
  const Matchup matchup(problem, program, listener);
  const auto tests_of = [&](Shard shard, const Lane& lane, std::uint64_t count) {
    options.shard = shard;
    TestSource source(matchup, options, {});
    std::multiset<std::string> texts;
    refute::Test test;
    for (std::uint64_t i = 0; i < count && source.make(lane, i, test); ++i) texts.insert(test.text);
    return texts;
  };
  for (const Feed feed : {Feed::smallest, Feed::random, Feed::limits}) {
    const Lane lane{.feed = feed, .least_size = 2, .most_size = 40};
    std::multiset<std::string> together;
    for (unsigned number = 1; number <= 3; ++number)
      together.merge(tests_of({number, 3}, lane, 20));
    EXPECT_EQ(together, tests_of({1, 1}, lane, 60));
  }
}

}  // namespace
}  // namespace refute
