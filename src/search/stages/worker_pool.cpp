#include "search/stages/worker_pool.hpp"

#include <sched.h>

#include <algorithm>
#include <chrono>
#include <limits>

#include "base/interrupt.hpp"

namespace refute {
namespace {

using std::chrono_literals::operator""ms;

constexpr double kDefaultSeconds = 10;

/// Most faults fall to the quick stages before this, and so never wait for a compiler.
constexpr double kBuildsStartSeconds = 0.25;

unsigned count_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

double time_allowed(const SearchOptions& options) {
  return options.seconds.value_or(options.tests ? std::numeric_limits<double>::infinity()
                                                : kDefaultSeconds);
}

std::vector<Build> builds_for(const std::vector<Lane>& lanes) {
  std::vector<Build> builds{Build::checked, Build::coverage, Build::address};
  std::erase_if(builds, [&](Build build) {
    return std::none_of(lanes.begin(), lanes.end(),
                        [&](const Lane& lane) { return lane.build == build; });
  });
  return builds;
}

}  // namespace

WorkerPool::WorkerPool(const Matchup& matchup, const SearchOptions& options, Mode mode,
                       std::span<const KnownInput> known)
    : matchup_(matchup),
      options_(options),
      cores_(count_cores()),
      jobs_(options.jobs != 0 ? options.jobs : cores_),
      schedule_(plan_lanes(matchup, options, mode, known.size()), options.tests),
      builds_(matchup, builds_for(schedule_.lanes())),
      context_{matchup, options, mode, known, schedule_.lanes(), builds_},
      deadline_(time_allowed(options)),
      pace_(std::max(1.0, 2 / deadline_)),
      counter_(schedule_.counted()),
      builds_needed_(mode == Mode::campaign),
      workers_(jobs_) {
  for (unsigned number = 0; number < jobs_; ++number) {
    threads_.emplace_back([this, number] { run(number); });
  }
}

WorkerPool::~WorkerPool() {
  {
    const std::lock_guard lock(mutex_);
    dismissed_ = true;
    context_.stop = context_.cancel = true;
  }
  to_workers_.notify_all();
}

/// Stages with state stay on few workers: it is learned once, and memory does not grow with cores.
bool WorkerPool::can_run(unsigned number, const Lane& lane) {
  if (schedule_.counted()) {
    // The guided stage hands its discoveries to the checked builds, so it waits for all of them.
    if (lane.feed == Feed::guided ? builds_.any_pending() : builds_.pending(lane.build)) {
      builds_needed_ = true;
      return false;
    }
    return lane.feed != Feed::guided || number == 0;
  }
  if (!builds_.ready(lane.build)) return false;
  if (jobs_ == 1 || context_.mode == Mode::campaign) return true;
  // The stages that are being compiled will find more than another core of random tests.
  if (number == 1 && builds_.started() && builds_.pending(Build::coverage) && jobs_ >= cores_) {
    return false;
  }
  if (lane.feed == Feed::guided) return number % 2 == 1;
  if (lane.feed == Feed::smallest) return number == 0;
  // Odd workers take no long test, so the quick ones never wait.
  const bool is_heavy = lane.cost >= 1000;
  if (number % 2 == 1) return !is_heavy && !is_checked(lane.build);
  return !is_heavy || number < 8;
}

/// The clock by which lanes open. On a busy machine, or for a slow program, it runs up to five
/// times slower, so that cheap tests still come first.
double WorkerPool::maturity() const {
  constexpr double kTestsPerSecond = 5000;
  const double seconds = now() * pace_;
  return std::clamp(static_cast<double>(counter_.tests()) / kTestsPerSecond, seconds / 5, seconds);
}

bool WorkerPool::has_work() const {
  return pending_.empty() && !failure_ && !interrupted && !schedule_.finished() &&
         now() < deadline_;
}

void WorkerPool::settle(const Assignment& assignment, WorkReport report, double seconds) {
  const Lane& lane = schedule_.lanes()[assignment.lane];
  // A lane's first test mostly waits for runners to start, which the other lanes use too.
  const bool starts_runners = assignment.first == 0 && lane.opens == 0 && lane.cost < 1000;
  schedule_.charge(assignment, report.done, starts_runners ? 0 : seconds);
  counter_.add(lane, assignment.position, report);
  if (report.lane_ended) schedule_.close_if([&](const Lane& each) { return &each == &lane; });

  const Assignment rest = assignment.after(report.done);
  if (report.suspect) {
    pending_.push_back({rest, std::move(*report.suspect)});
    // In a counted search, a test that is still running may fail and have a lower index.
    if (!schedule_.counted()) context_.stop = context_.cancel = true;
  } else if (schedule_.counted() || lane.feed == Feed::known || lane.feed == Feed::smallest ||
             rest.first < lane.first_pass) {
    schedule_.give_back(rest);
  }
}

void WorkerPool::run(unsigned number) {
  const Schedule::Filter filter = [&](const Lane& lane) { return can_run(number, lane); };
  std::unique_lock lock(mutex_);
  while (!dismissed_) {
    const auto assignment =
        searching_ && has_work() ? schedule_.next(maturity(), filter) : std::nullopt;
    if (!assignment) {
      to_supervisor_.notify_one();
      to_workers_.wait_for(lock, searching_ ? 10ms : 1000ms);
      continue;
    }
    ++busy_;
    lock.unlock();
    try {
      if (!workers_[number]) workers_[number] = std::make_unique<Worker>(context_, number);
      const Stopwatch watch;
      WorkReport report = workers_[number]->work(*assignment);
      lock.lock();
      settle(*assignment, std::move(report), watch.seconds());
    } catch (...) {
      if (!lock) lock.lock();
      if (!failure_) failure_ = std::current_exception();
      context_.stop = context_.cancel = true;
    }
    --busy_;
  }
  lock.unlock();
  workers_[number].reset();
}

/// Waits for the workers to run out of work, telling the observer how they are doing.
void WorkerPool::supervise(std::unique_lock<std::mutex>& lock) {
  Stopwatch since_report;
  while (has_work() || busy_ > 0) {
    if (now() >= deadline_) context_.stop = true;
    if (has_work() &&
        (builds_needed_ || (!schedule_.counted() && now() * pace_ > kBuildsStartSeconds))) {
      builds_.start(std::min(jobs_, 2U));
    }
    schedule_.close_if([&](const Lane& lane) {
      return !builds_.ready(lane.build) && !builds_.pending(lane.build);
    });
    if (since_report.seconds() >= 0.1) {
      since_report = {};
      const Progress state = progress();
      lock.unlock();
      for (const std::string& failure : builds_.take_failures()) matchup_.observer.warning(failure);
      matchup_.observer.progress(state);
      lock.lock();
    } else {
      const bool only_compiling = builds_needed_ && busy_ == 0 && builds_.any_pending();
      const Stopwatch wait;
      to_supervisor_.wait_for(lock, 25ms);
      if (only_compiling) uncounted_seconds_ += wait.seconds();
    }
  }
}

Suspect WorkerPool::take_first_suspect() {
  std::sort(pending_.begin(), pending_.end(),
            [&](const PendingSuspect& a, const PendingSuspect& b) {
              return a.rest.position < b.rest.position;
            });
  PendingSuspect first = std::move(pending_.front());
  for (const PendingSuspect& later : std::span(pending_).subspan(1))
    schedule_.give_back(later.rest);
  pending_.clear();

  last_suspect_ = first.rest;

  counter_.add_suspect(schedule_.lanes()[first.rest.lane], first.suspect.compared);
  schedule_.give_back(first.rest.after(1));
  return std::move(first.suspect);
}

std::optional<Suspect> WorkerPool::next_suspect() {
  std::unique_lock lock(mutex_);
  // Finding where a brute force breaks takes compilers and shrinking, and tests nothing.
  if (ceilings_known_ < matchup_.naive_ceilings.size()) {
    ceilings_known_ = matchup_.naive_ceilings.size();
    uncounted_seconds_ += now() - paused_at_;
  }
  // A lane whose suspects keep being cleared pays for their investigation.
  if (last_suspect_) schedule_.charge(*last_suspect_, 0, now() - paused_at_);
  last_suspect_.reset();
  counter_.catch_up();
  context_.stop = context_.cancel = false;
  searching_ = true;
  to_workers_.notify_all();
  supervise(lock);
  searching_ = false;
  paused_at_ = now();
  if (!pending_.empty()) return take_first_suspect();
  if (failure_ && !interrupted) std::rethrow_exception(failure_);
  return std::nullopt;
}

void WorkerPool::wind_down(double seconds, const Schedule::Filter& keep) {
  const std::lock_guard lock(mutex_);
  uncounted_seconds_ += now() - paused_at_;
  deadline_ = std::min(deadline_, paused_at_ + seconds);
  schedule_.close_if([&](const Lane& lane) { return !keep(lane); });
}

Progress WorkerPool::progress() const {
  return {.phase = Phase::searching,
          .tests = counter_.tests(),
          .compared = counter_.compared(),
          .search_seconds = searching_ ? now() : paused_at_};
}

Statistics WorkerPool::statistics() const {
  Statistics all;
  for (const auto& worker : workers_) {
    if (!worker) continue;
    all.merge(worker->statistics());
    if (const Guide* guide = worker->guide()) all.merge(guide->statistics());
  }
  return all;
}

void WorkerPool::describe(HuntResult& result) const {
  result.tests = counter_.tests();
  result.compared = counter_.compared();
  counter_.describe(result.summary);
  statistics().describe(matchup_.problem, result.summary);
  if (options_.shard.count > 1) {
    result.summary.exhausted.clear();
    result.summary.every_input = false;
  }

  result.summary.checks_unbuilt =
      builds_.pending(Build::checked) || builds_.pending(Build::address);
  result.runner = "process";
  std::vector<const Guide*> guides;
  for (auto worker = workers_.rbegin(); worker != workers_.rend(); ++worker) {
    if (!*worker) continue;
    if (!(*worker)->method().empty()) result.runner = (*worker)->method();
    if (const Guide* guide = (*worker)->guide()) guides.push_back(guide);
  }
  if (!result.finding && !interrupted) {
    result.summary.lines_never_run = lines_never_run(matchup_.program, guides);
  }
}

}  // namespace refute
