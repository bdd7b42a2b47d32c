#include "search/worker.hpp"

#include <algorithm>
#include <array>

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "program/source_text.hpp"
#include "refute/random.hpp"

namespace refute {
namespace {

constexpr std::size_t kBatchBytes = std::size_t{128} << 10;

/// A timed shift that proves this much dearer than planned hands the rest back.
constexpr double kLongShiftSeconds = 0.04;

/// Addresses change only from one process to the next, so a program that may hash or order them
/// shows its flakiness to audits alone.
double audit_share_of(const Program& program) {
  if (!program.supports(Build::checked)) return 0.01;
  std::string code = bare_code(read_file(program.source()));
  std::erase_if(code, is_blank);
  const bool may_use_addresses = std::ranges::any_of(
      std::array{"reinterpret_cast<", "intptr_t", ")new", ")malloc", "long)&", "ll)&", "_t)&",
                 "int)&", "unsigned)&", "*>"},
      [&](std::string_view sign) {
        for (std::size_t at = 0; (at = code.find(sign, at)) != code.npos; ++at) {
          if (at > 0 && code[at - 1] != '*') return true;  // not a cast to another pointer
        }
        return false;
      });
  return may_use_addresses ? 0.25 : 0.01;
}

}  // namespace

Worker::Worker(const Briefing& briefing, unsigned number)
    : briefing_(briefing),
      number_(number),
      supply_(briefing.matchup, briefing.options, briefing.known),
      oracle_(briefing.matchup, Build::plain, &briefing.cancel),
      thrifts_(briefing.lanes.size()),
      audit_share_(audit_share_of(briefing.matchup.program)) {}

Examiner& Worker::examiner(Build build) {
  auto& examiner = examiners_[static_cast<int>(build)];
  if (!examiner) examiner = std::make_unique<Examiner>(briefing_.matchup, build, oracle_);
  return *examiner;
}

/// When the time is up, a plain test still runs to its end: it may be about to exceed a limit.
Limits Worker::limits(Build build) const {
  Limits limits = briefing_.matchup.limits(build);
  limits.cancel = build == Build::plain ? &briefing_.cancel : &briefing_.stop;
  return limits;
}

bool Worker::should_stop() const {
  return briefing_.stop || interrupted;
}

Shift Worker::work(const Assignment& assignment) {
  const Lane& lane = briefing_.lanes[assignment.lane];
  Shift shift;
  if (lane.feed == Feed::guided && briefing_.builds.ready(lane.build)) {
    run_guided(assignment, shift);
  } else {
    run_lane(assignment, shift);
  }
  if (shift.suspect) shift.suspect->origin = supply_.origin(lane, assignment.first + shift.done);
  if (lane.feed == Feed::smallest && (shift.done == assignment.count || shift.lane_ended)) {
    shift.exhausted = supply_.enumerator().exhausted();
    shift.every_input = supply_.enumerator().complete();
  }
  return shift;
}

/// A timed lane of random inputs skips those that are too dear, and most of the small ones that
/// no oracle would answer.
bool Worker::passes_over(std::size_t lane_index, std::uint64_t index, const Test& test) const {
  const Lane& lane = briefing_.lanes[lane_index];
  if (briefing_.options.tests || lane.feed != Feed::random) return false;
  if (!thrifts_[lane_index].affords(test.digits)) return true;
  return lane.most_size <= 64 && index % 4 != 0 && briefing_.matchup.oracle() != nullptr &&
         !oracle_.reaches(test.bulk());
}

/// Makes the next tests of an assignment, of which `drawn` have been made already.
std::size_t Worker::fill_batch(const Assignment& assignment, std::uint64_t& drawn, Shift& shift) {
  const Lane& lane = briefing_.lanes[assignment.lane];
  const std::size_t room = lane.feed == Feed::generator ? 1 : batch_.size();
  std::size_t count = 0;
  for (std::size_t bytes = 0; count < room && bytes < kBatchBytes && drawn < assignment.count;
       ++drawn) {
    Test& test = batch_[count];
    if (!supply_.make(lane, assignment.first + drawn, test)) {
      shift.lane_ended = true;
      break;
    }
    bytes += test.text.size();
    if (!passes_over(assignment.lane, assignment.first + drawn, test)) offsets_[count++] = drawn;
  }
  return count;
}

void Worker::run_lane(const Assignment& assignment, Shift& shift) {
  const Lane& lane = briefing_.lanes[assignment.lane];
  // A counted lane keeps its length even if its build has failed.
  const Build build = briefing_.builds.ready(lane.build) ? lane.build : Build::plain;
  const Limits run_limits = limits(build);
  // Only a plain process measures memory exactly, and has a judge's stack.
  const bool exact = build == Build::plain && assignment.first < lane.first_pass;
  const auto method = exact ? Examiner::Method::plain_process : Examiner::Method::fastest;
  Thrift& thrift = thrifts_[assignment.lane];
  const Stopwatch watch;
  std::uint64_t drawn = 0;
  std::size_t size = 0;
  std::size_t next = 0;
  const auto goes_on = [&] {
    // An enumerator cannot step back, so what it has listed is run.
    const bool must_finish = lane.feed == Feed::smallest && next < size;
    return !should_stop() &&
           (must_finish || briefing_.options.tests || watch.seconds() < kLongShiftSeconds);
  };
  do {
    if (next == size) {
      size = fill_batch(assignment, drawn, shift);
      next = 0;
    }
    if (next < size && !should_stop()) {
      const auto tests = std::span(batch_).subspan(next, size - next);
      for (const Screening& screening : examiner(build).examine(tests, run_limits, method)) {
        const Test& test = batch_[next];
        if (screening.suspicious()) {
          shift.suspect = suspect_of(test, screening, build);
          break;
        }
        ++next;
        ++shift.tests;
        shift.compared += static_cast<int>(screening.compared);
        thrift.charge(test.digits, screening.program_seconds + screening.oracle_seconds);
        if (build == Build::plain) tally_.add(test, screening);
      }
    }
    shift.done = next < size ? offsets_[next] : drawn;
  } while (!shift.suspect && shift.done < assignment.count && !(shift.lane_ended && next == size) &&
           goes_on());
  shift.lane_ended &= next == size;
  thrift.advance(watch.seconds());

  if (build != Build::plain || exact) return;
  method_ = examiner(build).method();
  if (shift.suspect || next == 0 || should_stop()) return;
  shift.suspect = audit(batch_[next - 1]);
  if (shift.suspect) {
    shift.done = offsets_[next - 1];
    --shift.tests;
    shift.compared = std::min(shift.compared, shift.tests);
  }
}

/// Now and then, runs a test that has just passed again in a plain process.
std::optional<Suspect> Worker::audit(const Test& test) {
  const double start = age_.seconds();
  if (start < next_audit_ || method_ == "process") return std::nullopt;
  const Screening screening =
      examiner(Build::plain).examine(test, limits(Build::plain), Examiner::Method::plain_process);
  next_audit_ = start + std::min(2.0, (age_.seconds() - start) / audit_share_);
  if (screening.verdict == Verdict::accepted) return std::nullopt;
  Suspect suspect = suspect_of(test, screening, Build::plain);
  suspect.from_audit = true;
  return suspect;
}

std::optional<Suspect> Worker::recheck(const Test& test, Build build) {
  const Screening screening = examiner(build).examine(test, limits(build));
  if (!screening.suspicious()) return std::nullopt;
  return suspect_of(test, screening, build);
}

void Worker::run_guided(const Assignment& assignment, Shift& shift) {
  if (!campaign_) {
    const SearchOptions& options = briefing_.options;
    const std::uint64_t stream =
        std::uint64_t{number_} * options.shard.count + options.shard.number;
    campaign_ = std::make_unique<Campaign>(briefing_.matchup,
                                           GuideOptions{.seed = Random(options.seed, stream).next(),
                                                        .repeatable = options.tests.has_value(),
                                                        .known = briefing_.known,
                                                        .cancel = &briefing_.stop},
                                           briefing_.mode == Mode::campaign);
    method_ = examiner(Build::plain).method();
  }

  Guide& guide = campaign_->guide();
  const Guide::Counts before = guide.counts();
  const Stopwatch watch;
  while (shift.done < assignment.count && !shift.suspect && !should_stop() &&
         (briefing_.options.tests || watch.seconds() < kLongShiftSeconds)) {
    campaign_->step(assignment.count - shift.done);
    shift.done = shift.tests = guide.counts().tests - before.tests;
    shift.compared = guide.counts().compared - before.compared;
    // The coverage build is not the one that a judge would run.
    if (const auto failing = guide.take_failure()) shift.suspect = recheck(*failing, Build::plain);

    // What reaches a rare branch may reach undefined behaviour that hides there.
    for (const Build build : {Build::checked, Build::address}) {
      auto& checked = discoveries_checked_[static_cast<int>(build)];
      if (shift.suspect || checked == guide.discoveries().size()) continue;
      if (briefing_.builds.ready(build))
        shift.suspect = recheck(guide.discoveries()[checked++], build);
    }
  }
  if (shift.suspect && shift.done > 0) {
    shift.tests = --shift.done;
    shift.compared = std::min(shift.compared, shift.tests);
  }
}

}  // namespace refute
