#pragma once

#include <array>
#include <span>
#include <string_view>

#include "judge/verdict.hpp"
#include "search/screen/fast_runner.hpp"
#include "search/screen/oracle.hpp"

namespace refute {

/// What one test suggests. Nothing here is reported until a plain process agrees.
struct Screening {
  Verdict verdict = Verdict::accepted;
  bool oracle_crashed = false;
  bool compared = false;
  double program_seconds = 0;
  double oracle_seconds = 0;
  std::string_view output;             ///< valid until the next batch
  std::string_view expected;           ///< likewise
  const Outcome* plain_run = nullptr;  ///< likewise; null if a fast runner made it

  bool suspicious() const { return verdict != Verdict::accepted || oracle_crashed; }
};

/// Screens one build of the program against an oracle. One for each thread.
class Screener {
 public:
  enum class Method { fastest, plain_process };

  Screener(const Matchup& matchup, Build build, Oracle& oracle);

  /// Screens the first few of at most Runner::kMaxBatch tests. Only the last screening can be
  /// suspicious. There are none only if the run was abandoned.
  std::span<const Screening> screen(std::span<const Test> tests, const Limits& limits,
                                    Method method = Method::fastest);

  /// One test; an abandoned one passes.
  Screening screen(const Test& test, const Limits& limits, Method method = Method::fastest);

  Trace trace() { return runner_.get().trace(); }

  /// Runs an input only for its trace.
  Trace trace_of(std::string_view input, const Limits& limits);

  std::string_view method();

 private:
  std::span<const Outcome> run(std::span<const Test> tests, const Limits& limits, Method method);
  std::span<const Screening> play(const Test& test, const Limits& limits);
  Screening screening_of(const Test& test, const Outcome& attempt, const Outcome* reply) const;

  const Matchup& matchup_;
  Build build_;
  Oracle& oracle_;
  FastRunner runner_;
  std::array<Outcome, Runner::kMaxBatch> attempts_;
  std::array<Screening, Runner::kMaxBatch> screenings_;
  std::size_t used_ = 0;
};

/// A checked build is slower and larger than the real program, and has larger stack frames, so
/// only some of its failures count, and all of those are UB.
Verdict verdict_in_checked_build(Verdict verdict, const Outcome& outcome);

}  // namespace refute
