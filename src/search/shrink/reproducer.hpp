#pragma once

#include "base/stopwatch.hpp"
#include "search/finding.hpp"
#include "search/screen/screener.hpp"

namespace refute {

/// Tells, as cheaply as it can, whether another input earns the same verdict as a finding.
class Reproducer {
 public:
  /// `failing` is the finding's input, on which the reference took `reference_seconds`.
  /// `startup_seconds` is what the program takes on the easiest input. After `most_seconds`,
  /// no input is run more than once.
  Reproducer(const Matchup& matchup, const Finding& lead, const Test& failing,
             double reference_seconds, double startup_seconds, double most_seconds);

  bool fails(const Test& test);

  /// How many runs an input must pass; more than one if the failure comes and goes.
  int runs() const { return runs_; }

 private:
  bool fails_once(const Test& test);
  void calibrate(const Test& failing);

  Verdict verdict_;
  Oracle oracle_;
  Screener screener_;
  Limits limits_;
  Screener::Method method_ = Screener::Method::fastest;
  int runs_ = 1;
  Stopwatch age_;
  double most_seconds_;
};

}  // namespace refute
