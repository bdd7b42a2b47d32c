#pragma once

#include <optional>
#include <vector>

#include "search/confirm/flakiness.hpp"
#include "search/confirm/referee.hpp"
#include "search/options.hpp"
#include "search/screen/suspect.hpp"

namespace refute {

/// What the search so far says about the program and its inputs.
struct SearchSoFar {
  Progress progress;
  std::size_t least_values = 0;
  double fastest_seconds = 0;
  std::size_t most_values_compared = 0;
};

/// A TLE or an MLE on more values than this is slowness, not a hang, and is not shrunk.
constexpr std::size_t kMostValuesOfAHang = 500;

/// Turns a suspect into a finding, confirmed and shrunk, or clears it. What cleared it is then
/// mended in the matchup: a runner is demoted, or the naive reference is kept to smaller inputs.
class Investigator {
 public:
  Investigator(Matchup& matchup, const SearchOptions& options)
      : matchup_(matchup), options_(options), referee_(matchup) {}

  std::optional<Finding> investigate(const Suspect& suspect, const SearchSoFar& so_far);

 private:
  Expectation expect(const Test& test, Verdict verdict) const;
  std::optional<Finding> confirm(const Test& test, const Expectation& expectation, Verdict verdict,
                                 Build build, Patience patience) const;
  std::optional<Finding> confirm_suspect(const Suspect& suspect, const Expectation& expectation);
  Flakiness fast_failure_rate(const Suspect& suspect) const;
  void demote(const Program& program, int& demotions);

  std::optional<Finding> shrink_finding(const Suspect& suspect, const Expectation& expectation,
                                        const Finding& lead, bool watch_line);
  void investigate_oracle(const Suspect& suspect);

  Matchup& matchup_;
  const SearchOptions& options_;
  Referee referee_;
  SearchSoFar so_far_;
};

}  // namespace refute
