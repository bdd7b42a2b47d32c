#pragma once

#include <functional>
#include <vector>

#include "base/stopwatch.hpp"
#include "search/matchup.hpp"
#include "search/options.hpp"

namespace refute {

/// Makes a failing input smaller, by the best means that the problem has: its shape; or its
/// validator; or only more seeds of its generator.
class Minimizer {
 public:
  using Predicate = std::function<bool(const Test&)>;

  /// `progress` is the search's, and is passed on to the observer with the size so far.
  Minimizer(const Matchup& matchup, const SearchOptions& options, Progress progress);

  /// Spends about `restart_seconds` on other starts, unless it gets within half of `least_values`,
  /// the size of the smallest input known. Returns inputs for which `fails` held, best first; the
  /// later ones are there in case the best was a fluke. Does not include `failing`.
  std::vector<Test> run(const Test& failing, const Predicate& fails, double restart_seconds,
                        std::size_t least_values);

 private:
  bool out_of_time();
  bool still_fails(const Test& test);
  void improve(Test test);
  Case shrink_case(Case start, const std::function<bool()>& give_up);
  void restart(Case best, double seconds, std::size_t least_values);
  void try_more_seeds(double seconds);

  const Matchup& matchup_;
  const SearchOptions& options_;
  Progress progress_;
  Stopwatch clock_;
  double next_report_ = 0;
  double last_gain_ = 0;  ///< when the input last got noticeably shorter
  std::size_t values_at_gain_ = 0;
  std::uint64_t tries_ = 0;
  const Predicate* fails_ = nullptr;
  Test best_;
  std::optional<Test> last_cut_;  ///< the best when it last lost values, before they were lowered
};

}  // namespace refute
