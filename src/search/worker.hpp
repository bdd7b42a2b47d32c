#pragma once

#include <array>
#include <atomic>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "search/background_builds.hpp"
#include "search/guided/campaign.hpp"
#include "search/schedule.hpp"
#include "search/supply.hpp"
#include "search/suspect.hpp"
#include "search/tally.hpp"
#include "search/thrift.hpp"

namespace refute {

/// What the workers of one search share.
struct Briefing {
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
struct Shift {
  std::uint64_t done = 0;   ///< of the assignment; the suspect, if any, is the next one
  std::uint64_t tests = 0;  ///< fewer than `done` if some were passed over as too dear
  std::uint64_t compared = 0;
  std::optional<Suspect> suspect;
  bool lane_ended = false;
  std::string exhausted;  ///< by the smallest inputs, up to the end of this shift
  bool every_input = false;
};

/// Runs assignments on one thread, with runners of its own.
class Worker {
 public:
  Worker(const Briefing& briefing, unsigned number);

  Shift work(const Assignment& assignment);

  const Tally& tally() const { return tally_; }
  std::string_view method() const { return method_; }

  /// Null if this worker has not fuzzed.
  const Guide* guide() const { return campaign_ ? &campaign_->guide() : nullptr; }

 private:
  Examiner& examiner(Build build);
  Limits limits(Build build) const;
  bool should_stop() const;

  void run_lane(const Assignment& assignment, Shift& shift);
  std::size_t fill_batch(const Assignment& rest, std::uint64_t& drawn, Shift& shift);
  bool passes_over(std::size_t lane, std::uint64_t index, const Test& test) const;
  std::optional<Suspect> audit(const Test& test);

  void run_guided(const Assignment& assignment, Shift& shift);
  std::optional<Suspect> recheck(const Test& test, Build build);

  const Briefing& briefing_;
  unsigned number_;
  Supply supply_;
  Oracle oracle_;
  std::array<std::unique_ptr<Examiner>, 4> examiners_;  ///< by build
  std::unique_ptr<Campaign> campaign_;
  std::array<std::size_t, 4> discoveries_checked_{};  ///< by build
  std::vector<Thrift> thrifts_;                       ///< by lane
  Tally tally_;
  std::array<Test, Runner::kMaxBatch> batch_;
  std::array<std::uint64_t, Runner::kMaxBatch> offsets_{};  ///< of the batch in its assignment
  std::string_view method_;
  Stopwatch age_;
  double audit_share_;
  double next_audit_ = 0.03;
};

}  // namespace refute
