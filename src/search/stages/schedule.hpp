#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "search/stages/lanes.hpp"

namespace refute {

/// Some consecutive tests of one lane.
struct Assignment {
  std::size_t lane = 0;
  std::uint64_t first = 0;
  std::uint64_t count = 0;
  std::uint64_t position = 0;  ///< of its first test in the whole search

  Assignment after(std::uint64_t done) const {
    return {lane, first + done, count - done, position + done};
  }
};

/// Decides which tests come next: the known inputs, then those of the lane that is furthest behind
/// its share. Shares are of measured time, or, given a number of tests, of guessed costs, so that
/// the sequence depends on nothing else.
class Schedule {
 public:
  using Filter = std::function<bool(const Lane&)>;

  Schedule(std::vector<Lane> lanes, std::optional<std::uint64_t> tests);

  const std::vector<Lane>& lanes() const { return lanes_; }
  bool counted() const { return tests_.has_value(); }

  /// Whether every test has been handed out.
  bool finished() const;

  /// Nothing if no lane that the worker `can_run` is due. `now` is in seconds.
  std::optional<Assignment> next(double now, const Filter& can_run);

  void charge(const Assignment& assignment, std::uint64_t done, double seconds);

  /// Its tests are handed out again, before any others.
  void give_back(const Assignment& rest);

  /// Only timed lanes close: a counted sequence never changes.
  void close_if(const Filter& filter);

 private:
  struct Account {
    std::uint64_t dealt = 0;
    std::uint64_t batch = 1;
    double spent = 0;
    bool closed = false;
  };

  /// A counted search runs its builds in turn, so that it compiles only when it must.
  struct Era {
    std::uint64_t end = 0;
    Filter has;
  };

  void plan_eras();
  std::optional<std::size_t> most_behind(const Filter& filter) const;
  std::optional<Assignment> next_counted(const Filter& can_run);
  Assignment deal(std::size_t lane, std::uint64_t count);

  std::vector<Lane> lanes_;
  std::optional<std::uint64_t> tests_;
  std::vector<Account> accounts_;
  std::vector<Era> eras_;
  std::vector<Assignment> given_back_;
  std::uint64_t position_ = 0;
};

}  // namespace refute
