#include "search/stages/worker.hpp"

#include <algorithm>
#include <array>

#include "base/interrupt.hpp"
#include "base/stopwatch.hpp"
#include "refute/random.hpp"

namespace refute {
namespace {

constexpr std::size_t kBatchBytes = std::size_t{128} << 10;

/// A timed assignment that proves this much dearer than planned hands the rest back.
constexpr double kLongAssignmentSeconds = 0.04;

}  // namespace

Worker::Worker(const SearchContext& context, unsigned number)
    : context_(context),
      number_(number),
      source_(context.matchup, context.options, context.known),
      oracle_(context.matchup, Build::plain, &context.cancel),
      budgets_(context.lanes.size()),
      audit_(context.matchup.program) {}

Screener& Worker::screener(Build build) {
  auto& screener = screeners_[static_cast<int>(build)];
  if (!screener) screener = std::make_unique<Screener>(context_.matchup, build, oracle_);
  return *screener;
}

/// When the time is up, a plain test still runs to its end: it may be about to exceed a limit.
Limits Worker::limits(Build build) const {
  Limits limits = context_.matchup.limits(build);
  limits.cancel = build == Build::plain ? &context_.cancel : &context_.stop;
  return limits;
}

bool Worker::should_stop() const {
  return context_.stop || interrupted;
}

WorkReport Worker::work(const Assignment& assignment) {
  const Lane& lane = context_.lanes[assignment.lane];
  WorkReport report;
  if (lane.feed == Feed::guided && context_.builds.ready(lane.build)) {
    run_guided(assignment, report);
  } else {
    run_lane(assignment, report);
  }
  if (report.suspect) report.suspect->origin = source_.origin(lane, assignment.first + report.done);
  if (lane.feed == Feed::smallest && (report.done == assignment.count || report.lane_ended)) {
    report.exhausted = source_.enumerator().exhausted();
    report.every_input = source_.enumerator().complete();
  }
  return report;
}

/// A timed lane of random inputs skips those that are too dear, and most of the small ones that
/// no oracle would answer.
bool Worker::passes_over(std::size_t lane_index, std::uint64_t index, const Test& test) const {
  const Lane& lane = context_.lanes[lane_index];
  if (context_.options.tests || lane.feed != Feed::random) return false;
  if (!budgets_[lane_index].affords(test.digits)) return true;
  return lane.most_size <= 64 && index % 4 != 0 && context_.matchup.oracle() != nullptr &&
         !oracle_.reaches(test.bulk());
}

/// Makes the next tests of an assignment, of which `drawn` have been made already.
std::size_t Worker::fill_batch(const Assignment& assignment, std::uint64_t& drawn,
                               WorkReport& report) {
  const Lane& lane = context_.lanes[assignment.lane];
  const std::size_t room = lane.feed == Feed::generator ? 1 : batch_.size();
  std::size_t count = 0;
  for (std::size_t bytes = 0; count < room && bytes < kBatchBytes && drawn < assignment.count;
       ++drawn) {
    Test& test = batch_[count];
    if (!source_.make(lane, assignment.first + drawn, test)) {
      report.lane_ended = true;
      break;
    }
    bytes += test.text.size();
    if (!passes_over(assignment.lane, assignment.first + drawn, test)) offsets_[count++] = drawn;
  }
  return count;
}

void Worker::run_lane(const Assignment& assignment, WorkReport& report) {
  const Lane& lane = context_.lanes[assignment.lane];
  // A counted lane keeps its length even if its build has failed.
  const Build build = context_.builds.ready(lane.build) ? lane.build : Build::plain;
  const Limits run_limits = limits(build);
  // Only a plain process measures memory exactly, and has a judge's stack.
  const bool exact = build == Build::plain && assignment.first < lane.first_pass;
  const auto method = exact ? Screener::Method::plain_process : Screener::Method::fastest;
  MagnitudeBudget& budget = budgets_[assignment.lane];
  const Stopwatch watch;
  std::uint64_t drawn = 0;
  std::size_t size = 0;
  std::size_t next = 0;
  const auto goes_on = [&] {
    // An enumerator cannot step back, so what it has listed is run.
    const bool must_finish = lane.feed == Feed::smallest && next < size;
    return !should_stop() &&
           (must_finish || context_.options.tests || watch.seconds() < kLongAssignmentSeconds);
  };
  do {
    if (next == size) {
      size = fill_batch(assignment, drawn, report);
      next = 0;
    }
    if (next < size && !should_stop()) {
      const auto tests = std::span(batch_).subspan(next, size - next);
      for (const Screening& screening : screener(build).screen(tests, run_limits, method)) {
        const Test& test = batch_[next];
        if (screening.suspicious()) {
          report.suspect = suspect_of(test, screening, build);
          break;
        }
        ++next;
        ++report.tests;
        report.compared += static_cast<int>(screening.compared);
        budget.charge(test.digits, screening.program_seconds + screening.oracle_seconds);
        if (build == Build::plain) statistics_.add(test, screening);
      }
    }
    report.done = next < size ? offsets_[next] : drawn;
  } while (!report.suspect && report.done < assignment.count &&
           !(report.lane_ended && next == size) && goes_on());
  report.lane_ended &= next == size;
  budget.advance(watch.seconds());

  if (build != Build::plain || exact) return;
  method_ = screener(build).method();
  if (report.suspect || next == 0 || should_stop()) return;
  report.suspect = audit_.check_if_due(screener(build), batch_[next - 1], run_limits);
  if (report.suspect) {
    report.done = offsets_[next - 1];
    --report.tests;
    report.compared = std::min(report.compared, report.tests);
  }
}

std::optional<Suspect> Worker::recheck(const Test& test, Build build) {
  const Screening screening = screener(build).screen(test, limits(build));
  if (!screening.suspicious()) return std::nullopt;
  return suspect_of(test, screening, build);
}

void Worker::run_guided(const Assignment& assignment, WorkReport& report) {
  if (!campaign_) {
    const SearchOptions& options = context_.options;
    const std::uint64_t stream =
        std::uint64_t{number_} * options.shard.count + options.shard.number;
    campaign_ = std::make_unique<Campaign>(context_.matchup,
                                           GuideOptions{.seed = Random(options.seed, stream).next(),
                                                        .repeatable = options.tests.has_value(),
                                                        .known = context_.known,
                                                        .cancel = &context_.stop},
                                           context_.mode == Mode::campaign);
    method_ = screener(Build::plain).method();
  }

  Guide& guide = campaign_->guide();
  const Guide::Counts before = guide.counts();
  const Stopwatch watch;
  while (report.done < assignment.count && !report.suspect && !should_stop() &&
         (context_.options.tests || watch.seconds() < kLongAssignmentSeconds)) {
    campaign_->step(assignment.count - report.done);
    report.done = report.tests = guide.counts().tests - before.tests;
    report.compared = guide.counts().compared - before.compared;
    // The coverage build is not the one that a judge would run.
    if (const auto failing = guide.take_failure()) report.suspect = recheck(*failing, Build::plain);

    // What reaches a rare branch may reach undefined behaviour that hides there.
    for (const Build build : {Build::checked, Build::address}) {
      auto& checked = discoveries_checked_[static_cast<int>(build)];
      if (report.suspect || checked == guide.discoveries().size()) continue;
      if (context_.builds.ready(build))
        report.suspect = recheck(guide.discoveries()[checked++], build);
    }
  }
  if (report.suspect && report.done > 0) {
    report.tests = --report.done;
    report.compared = std::min(report.compared, report.tests);
  }
}

}  // namespace refute
