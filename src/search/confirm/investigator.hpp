#pragma once

#include <optional>
#include <vector>

#include "search/confirm/flakiness.hpp"
#include "search/confirm/referee.hpp"
#include "search/options.hpp"
#include "search/screen/suspect.hpp"

namespace refute {

/// A TLE or an MLE on more values than this is slowness, not a hang, and is not shrunk.
constexpr std::size_t kMostValuesOfAHang = 500;

/// Turns a suspect into a finding, confirmed and shrunk, or clears it. What cleared it is then
/// mended in the matchup: a runner is demoted, or the naive reference is kept to smaller inputs.
class Investigator {
 public:
  Investigator(Matchup& matchup, const SearchOptions& options)
      : matchup_(matchup), options_(options), referee_(matchup), references_(matchup) {}

  std::optional<Finding> investigate(const Suspect& suspect, const SearchSoFar& so_far);

 private:
  Expectation expect(const Test& test, Verdict verdict) const;
  std::optional<Finding> confirm(const Test& test, const Expectation& expectation, Verdict verdict,
                                 Build build, Patience patience) const;
  std::optional<Finding> confirm_suspect(const Suspect& suspect, const Expectation& expectation);
  Flakiness fast_failure_rate(const Suspect& suspect) const;

  std::optional<Finding> shrink_finding(const Suspect& suspect, const Expectation& expectation,
                                        const Finding& lead, bool watch_line);

  Matchup& matchup_;
  const SearchOptions& options_;
  Referee referee_;
  References references_;
  SearchSoFar so_far_;
};

}  // namespace refute
