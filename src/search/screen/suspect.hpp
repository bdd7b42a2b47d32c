#pragma once

#include <optional>
#include <string>

#include "search/observer.hpp"
#include "search/screen/screener.hpp"

namespace refute {

/// A test that looked wrong on a fast runner.
struct Suspect {
  Test test;
  Verdict verdict = Verdict::accepted;
  bool oracle_crashed = false;
  bool compared = false;
  Build build = Build::plain;
  std::string expected;              ///< what the oracle's fast runner answered
  std::optional<Outcome> plain_run;  ///< the failure itself, if a plain process showed it
  std::string origin;
  bool from_audit = false;  ///< the fast runner passed it, and a plain process did not
};

/// What the search so far says about the program and its inputs.
struct SearchSoFar {
  Progress progress;
  std::size_t least_values = 0;
  double fastest_seconds = 0;
  std::size_t most_values_compared = 0;
};

inline Suspect suspect_of(const Test& test, const Screening& screening, Build build) {
  Suspect suspect;
  suspect.test = test;
  suspect.verdict = screening.verdict;
  suspect.oracle_crashed = screening.oracle_crashed;
  suspect.compared = screening.compared;
  suspect.build = build;
  suspect.expected = screening.expected;
  if (screening.plain_run != nullptr) suspect.plain_run = *screening.plain_run;
  return suspect;
}

}  // namespace refute
