#include "search/shrink/reproducer.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "search/confirm/flakiness.hpp"

namespace refute {
namespace {

/// Tight, so that a candidate that hangs costs little.
Limits tightened(Limits limits, const Finding& lead, double startup_seconds) {
  const double cap =
      lead.verdict == Verdict::time_limit ? 0.04 + 4 * startup_seconds : 0.1 + 4 * lead.cpu_seconds;
  limits.cpu_seconds = std::min(limits.cpu_seconds, cap);
  if (lead.verdict == Verdict::output_limit) limits.output_bytes /= 64;
  // The smallest input that only just exceeds the limit would not always do so.
  if (lead.verdict == Verdict::memory_limit) limits.memory_bytes += limits.memory_bytes / 8;
  return limits;
}

int runs_for(const Flakiness& rate) {
  return std::clamp(runs_to_show(rate, 4), 4, 2000);
}

}  // namespace

Reproducer::Reproducer(const Matchup& matchup, const Finding& lead, const Test& failing,
                       double reference_seconds, double startup_seconds, double most_seconds)
    : verdict_(lead.verdict),
      oracle_(matchup, Build::plain),
      screener_(matchup, lead.build, oracle_),
      limits_(tightened(matchup.limits(lead.build), lead, startup_seconds)),
      runs_(lead.flaky ? runs_for(*lead.flaky) : 1),
      most_seconds_(most_seconds) {
  // Undefined behaviour that has no line shows only as a wrong answer.
  const bool needs_answers =
      verdict_ == Verdict::wrong_answer || (verdict_ == Verdict::undefined && lead.line == 0);
  oracle_.insist(needs_answers ? 0.04 + 2 * reference_seconds : 0);
  if (verdict_ == Verdict::memory_limit) {
    method_ = Screener::Method::plain_process;
  } else if (verdict_ != Verdict::time_limit) {
    calibrate(failing);
  }
}

/// Sees whether the fast runner shows the failure: always, sometimes or never.
void Reproducer::calibrate(const Test& failing) {
  constexpr int kLeastRuns = 12;
  Flakiness rate;
  const Stopwatch watch;
  while (rate.runs < std::max(kLeastRuns, 3 * runs_) && !interrupted) {
    if (watch.seconds() > 0.05 && (rate.failures > 0 || rate.runs >= 3 * runs_)) break;
    if (watch.seconds() > most_seconds_ / 4) break;
    ++rate.runs;
    rate.failures += static_cast<int>(fails_once(failing));
  }
  if (rate.failures == 0) {
    method_ = Screener::Method::plain_process;
  } else if (rate.failures < rate.runs) {
    runs_ = std::max(runs_, runs_for(rate));
  }
}

bool Reproducer::fails_once(const Test& test) {
  return screener_.screen(test, limits_, method_).verdict == verdict_;
}

bool Reproducer::fails(const Test& test) {
  for (int run = 0; run < runs_ && !interrupted; ++run) {
    if (fails_once(test)) return true;
    if (age_.seconds() > most_seconds_) break;
  }
  return false;
}

}  // namespace refute
