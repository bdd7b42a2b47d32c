#pragma once

#include <optional>

#include "search/confirm/referee.hpp"

namespace refute {

/// How often a program may be run again.
struct Patience {
  int runs = 0;
  double seconds = 0;
  int used_runs = 0;
};

/// Runs the program again on an input that it has passed once, in plain processes, until it fails.
/// The finding carries the rate.
std::optional<Finding> provoke(const Referee& referee, const Sample& input,
                               const Expectation& expectation, Build build, Patience& patience);

/// The finding for a failure that a plain process has shown once, and `runs` more have not; nothing
/// if the machine may be to blame.
std::optional<Finding> lone_failure(const Matchup& matchup, const Sample& input,
                                    const Expectation& expectation, const Outcome& failure,
                                    int runs);

/// Runs a failing input a few more times, if that is quick, and notes the rate if a run passes.
void note_flakiness(const Referee& referee, Finding& finding);

/// Enough runs for a failure of this rate to show nearly always.
int runs_to_show(const Flakiness& flakiness, int expected_failures);

}  // namespace refute
