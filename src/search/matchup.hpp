#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "problem/problem.hpp"
#include "search/observer.hpp"
#include "search/test_input.hpp"

namespace refute {

/// A program, what it is held against, and what has been learned about running them. It changes
/// only while no worker runs.
struct Matchup {
  /// A reference that is the program itself, or a copy of it, is left out.
  Matchup(const Problem& problem, const Program& program, Observer& observer);

  /// The reference that screens every test; null if there is none.
  const Program* oracle() const { return solution != nullptr ? solution : naive; }

  /// Whether anything at all can tell a wrong answer.
  bool can_compare() const;

  /// Builds the program and the references at once. `meanwhile` runs on this thread.
  void build(const std::function<void()>& meanwhile) const;

  /// Makes the coverage builds that the languages of the program and the oracle have.
  void build_for_coverage(const std::stop_token& stop) const;

  /// The integers in the sources of the program and the oracle.
  std::vector<std::int64_t> literals() const;

  /// The checked builds that the program's language has.
  std::vector<Build> checked_builds() const;

  /// Instrumented builds get room to be slow: that is not the program's fault.
  Limits limits(Build build = Build::plain) const;

  /// A reference is not on trial, so these only keep it from running for ever.
  Limits limits_of(const Program& reference) const;

  bool is_beyond_naive(const Bulk& bulk) const;

  /// Moves the program or the oracle to a slower runner, since a plain process disagreed with it.
  void demote(const Program& demoted);

  /// "the naive reference brute.cpp"
  std::string title_of(const Program& reference) const;

  const Problem& problem;
  const Program& program;
  Observer& observer;
  const Program* solution = nullptr;
  const Program* naive = nullptr;

  std::vector<Bulk> naive_ceilings;  ///< it breaks on inputs as bulky as any of these
  std::string naive_trouble;         ///< the last reason for one, which is not said twice
  int program_demotions = 0;         ///< steps down from the fastest runner
  int oracle_demotions = 0;
};

inline bool is_checked(Build build) {
  return build == Build::checked || build == Build::address;
}

}  // namespace refute
