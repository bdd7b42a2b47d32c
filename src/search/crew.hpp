#pragma once

#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "search/ledger.hpp"
#include "search/worker.hpp"

namespace refute {

/// A worker on each core. They run only during `next_suspect`, so that a suspect is investigated
/// on a quiet machine, and the search can go on if it is cleared.
class Crew {
 public:
  Crew(const Matchup& matchup, const SearchOptions& options, Mode mode,
       std::span<const KnownInput> known);
  ~Crew();

  /// Nothing once the time or the tests have run out, or after an interruption. Throws what a
  /// worker threw.
  std::optional<Suspect> next_suspect();

  /// Goes on for at most this long, with only the lanes that `keep` accepts.
  void wind_down(double seconds, const Schedule::Filter& keep);

  Progress progress() const;
  Tally tally() const;
  void describe(HuntResult& result) const;

 private:
  struct Sighting {
    Assignment rest;  ///< starts with the suspect
    Suspect suspect;
  };

  double now() const { return clock_.seconds() - uncounted_seconds_; }
  void run(unsigned number);
  bool can_run(unsigned number, const Lane& lane);
  void settle(const Assignment& assignment, Shift shift, double seconds);
  double maturity() const;
  bool has_work() const;
  void supervise(std::unique_lock<std::mutex>& lock);
  Suspect take_first_sighting();

  const Matchup& matchup_;
  const SearchOptions& options_;
  unsigned cores_;
  unsigned jobs_;
  Schedule schedule_;
  BackgroundBuilds builds_;
  Briefing briefing_;
  Stopwatch clock_;
  double uncounted_seconds_ = 0;  ///< waiting for compilers, and shrinking
  std::size_t ceilings_known_ = 0;
  double paused_at_ = 0;
  double deadline_;
  double pace_;  ///< a short search opens its lanes sooner

  std::mutex mutex_;
  std::condition_variable to_workers_;
  std::condition_variable to_supervisor_;
  Ledger ledger_;
  std::vector<Sighting> sightings_;
  std::optional<Assignment> last_suspect_;
  std::exception_ptr failure_;
  bool searching_ = false;
  bool builds_needed_ = false;
  bool dismissed_ = false;
  unsigned busy_ = 0;
  std::vector<std::unique_ptr<Worker>> workers_;  ///< each made and ended by its own thread
  std::vector<std::jthread> threads_;
};

}  // namespace refute
