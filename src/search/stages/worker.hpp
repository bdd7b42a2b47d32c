#pragma once

#include <array>
#include <atomic>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "search/guided/campaign.hpp"
#include "search/screen/audit.hpp"
#include "search/screen/suspect.hpp"
#include "search/stages/background_builds.hpp"
#include "search/stages/magnitude_budget.hpp"
#include "search/stages/schedule.hpp"
#include "search/stages/statistics.hpp"
#include "search/stages/test_source.hpp"

namespace refute {

/// What the workers of one search share.
struct SearchContext {
  const Matchup& matchup;
  const SearchOptions& options;
  Mode mode;
  std::span<const KnownInput> known;
  std::span<const Lane> lanes;
  const BackgroundBuilds& builds;
  std::atomic<bool> stop{false};    ///< start no more tests, and abandon those that are optional
  std::atomic<bool> cancel{false};  ///< abandon every test
};

/// What came of an assignment.
struct WorkReport {
  std::uint64_t done = 0;   ///< of the assignment; the suspect, if any, is the next one
  std::uint64_t tests = 0;  ///< fewer than `done` if some were passed over as too dear
  std::uint64_t compared = 0;
  std::optional<Suspect> suspect;
  bool lane_ended = false;
  std::string exhausted;  ///< by the smallest inputs, up to the end of this assignment
  bool every_input = false;
};

/// Runs assignments on one thread, with runners of its own.
class Worker {
 public:
  Worker(const SearchContext& context, unsigned number);

  WorkReport work(const Assignment& assignment);

  const Statistics& statistics() const { return statistics_; }
  std::string_view method() const { return method_; }

  /// Null if this worker has not fuzzed.
  const Guide* guide() const { return campaign_ ? &campaign_->guide() : nullptr; }

 private:
  Screener& screener(Build build);
  Limits limits(Build build) const;
  bool should_stop() const;

  void run_lane(const Assignment& assignment, WorkReport& report);
  std::size_t fill_batch(const Assignment& rest, std::uint64_t& drawn, WorkReport& report);
  bool passes_over(std::size_t lane, std::uint64_t index, const Test& test) const;

  void run_guided(const Assignment& assignment, WorkReport& report);
  std::optional<Suspect> recheck(const Test& test, Build build);

  const SearchContext& context_;
  unsigned number_;
  TestSource source_;
  Oracle oracle_;
  std::array<std::unique_ptr<Screener>, 4> screeners_;  ///< by build
  std::unique_ptr<Campaign> campaign_;
  std::array<std::size_t, 4> discoveries_checked_{};  ///< by build
  std::vector<MagnitudeBudget> budgets_;              ///< by lane
  Statistics statistics_;
  std::array<Test, Runner::kMaxBatch> batch_;
  std::array<std::uint64_t, Runner::kMaxBatch> offsets_{};  ///< of the batch in its assignment
  std::string_view method_;
  Audit audit_;
};

}  // namespace refute
