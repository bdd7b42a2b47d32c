#pragma once

#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "search/stages/test_counter.hpp"
#include "search/stages/worker.hpp"

namespace refute {

/// A worker on each core. They run only during `next_suspect`, so that a suspect is investigated
/// on a quiet machine, and the search can go on if it is cleared.
class WorkerPool {
 public:
  WorkerPool(const Matchup& matchup, const SearchOptions& options, Mode mode,
             std::span<const KnownInput> known);
  ~WorkerPool();

  /// Nothing once the time or the tests have run out, or after an interruption. Throws what a
  /// worker threw.
  std::optional<Suspect> next_suspect();

  /// Goes on for at most this long, with only the lanes that `keep` accepts.
  void wind_down(double seconds, const Schedule::Filter& keep);

  Progress progress() const;
  Statistics statistics() const;
  void describe(HuntResult& result) const;

 private:
  struct PendingSuspect {
    Assignment rest;  ///< starts with the suspect
    Suspect suspect;
  };

  double now() const { return clock_.seconds() - uncounted_seconds_; }
  void run(unsigned number);
  bool can_run(unsigned number, const Lane& lane);
  void settle(const Assignment& assignment, WorkReport report, double seconds);
  double maturity() const;
  bool has_work() const;
  void supervise(std::unique_lock<std::mutex>& lock);
  Suspect take_first_suspect();

  const Matchup& matchup_;
  const SearchOptions& options_;
  unsigned cores_;
  unsigned jobs_;
  Schedule schedule_;
  BackgroundBuilds builds_;
  SearchContext context_;
  Stopwatch clock_;
  double uncounted_seconds_ = 0;  ///< waiting for compilers, and shrinking
  std::size_t ceilings_known_ = 0;
  double paused_at_ = 0;
  double deadline_;
  double pace_;  ///< a short search opens its lanes sooner

  std::mutex mutex_;
  std::condition_variable to_workers_;
  std::condition_variable to_supervisor_;
  TestCounter counter_;
  std::vector<PendingSuspect> pending_;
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
