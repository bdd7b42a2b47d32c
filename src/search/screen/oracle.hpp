#pragma once

#include <array>
#include <atomic>
#include <optional>
#include <span>

#include "base/stopwatch.hpp"
#include "search/matchup.hpp"
#include "search/screen/fast_runner.hpp"
#include "search/screen/naive_reach.hpp"

namespace refute {

/// The screening reference on a fast runner, kept to inputs that it can answer. With no
/// reference, it never replies. One for each thread.
class Oracle {
 public:
  Oracle(const Matchup& matchup, Build build, const std::atomic<bool>* cancel = nullptr);

  /// From now on it tries every input, for this long; or none, given 0.
  void insist(double cap_seconds) { fixed_cap_ = cap_seconds; }

  bool reaches(const Bulk& bulk) const;

  /// Runs it on those of a batch that it reaches. `attempts` are the program's own runs.
  void ask(std::span<const Test> tests, std::span<const Outcome> attempts);

  /// Its run on a test of the last batch; null if it was not asked.
  const Outcome* reply(std::size_t test) const { return replies_[test]; }

  Trace trace() { return runner_->get().trace(); }

 private:
  bool wants(const Test& test) const;
  double cap(const Test& test, const Outcome& attempt) const;
  void learn(const Test& test, const Outcome& attempt, const Outcome& reply);

  const Matchup& matchup_;
  std::optional<FastRunner> runner_;
  Limits limits_;
  std::optional<double> fixed_cap_;
  bool has_overrun_ = false;
  NaiveReach reach_;
  Stopwatch age_;
  double now_ = 0;
  std::array<Outcome, Runner::kMaxBatch> outcomes_;
  std::array<const Outcome*, Runner::kMaxBatch> replies_{};
  std::size_t used_ = 0;
};

}  // namespace refute
