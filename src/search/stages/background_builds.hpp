#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "search/matchup.hpp"

namespace refute {

/// Compiles the instrumented builds while the search runs. Ending it stops the compilers.
class BackgroundBuilds {
 public:
  /// `wanted` is in order of urgency. The coverage build includes the oracle's.
  BackgroundBuilds(const Matchup& matchup, std::vector<Build> wanted);

  /// Later calls do nothing.
  void start(unsigned threads);

  bool started() const { return next_ > 0; }
  bool ready(Build build) const { return state(build) == State::ready; }
  bool pending(Build build) const { return state(build) == State::pending; }
  bool any_pending() const;

  /// Why builds failed. The search goes on without them.
  std::vector<std::string> take_failures();

 private:
  enum class State { unwanted, pending, ready, failed };

  State state(Build build) const { return states_[static_cast<int>(build)]; }
  void make(Build build, const std::stop_token& stop);

  const Matchup& matchup_;
  std::vector<Build> wanted_;
  std::atomic<std::size_t> next_ = 0;
  std::array<std::atomic<State>, 4> states_{};
  std::mutex mutex_;
  std::vector<std::string> failures_;
  std::vector<std::jthread> threads_;
};

}  // namespace refute
