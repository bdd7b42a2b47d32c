#pragma once

#include <cstdint>

#include "search/confirm/references.hpp"
#include "search/finding.hpp"
#include "search/matchup.hpp"

namespace refute {

/// One judged run. Its finding's verdict is `accepted` if the run passed or was abandoned.
struct Trial {
  Finding finding;
  bool compared = false;
  bool idle = false;  ///< it timed out asleep
  std::int64_t queries = 0;

  bool failed() const { return finding.verdict != Verdict::accepted; }
};

inline bool is_slow(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
}

/// Judges the program, and has the last word, because it uses only fresh, plain processes.
class Referee {
 public:
  explicit Referee(const Matchup& matchup) : matchup_(matchup) {}

  Trial trial(const Sample& input, const Expectation& expectation, Build build) const;

  /// A trial in which a TLE or an MLE counts only if two runs of three show it.
  Trial fair_trial(const Sample& input, const Expectation& expectation,
                   bool suspected_slow = false) const;

  /// Judges a run that a plain process has made already.
  Trial review(const Sample& input, const Expectation& expectation, Build build,
               Outcome outcome) const;

 private:
  Trial conclude(const Sample& input, const Expectation& expectation, Build build, Outcome outcome,
                 Ruling ruling) const;

  const Matchup& matchup_;
};

}  // namespace refute
