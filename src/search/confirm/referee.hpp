#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "search/finding.hpp"
#include "search/matchup.hpp"

namespace refute {

/// Any brute force should cope with an input that is below both of these.
constexpr Bulk kHumbleBulk{.values = 12, .digits = 5};

/// The right answer to an input, as far as anyone can tell.
struct Expectation {
  std::optional<std::string> answer;
  Witnesses witnesses;
  double seconds = 0;  ///< what the reference took
};

/// One judged run. Its finding's verdict is `accepted` if the run passed or was abandoned.
struct Trial {
  Finding finding;
  bool compared = false;
  bool idle = false;  ///< it timed out asleep
  std::int64_t queries = 0;

  bool failed() const { return finding.verdict != Verdict::accepted; }
};

inline bool is_slow(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
}

/// Has the last word, because it uses only fresh, plain processes.
class Referee {
 public:
  explicit Referee(Matchup& matchup) : matchup_(matchup) {}

  /// Asks the screening reference. The naive one gets `naive_seconds`, and may leave the answer
  /// unknown. A solution that crashes is the problem's error.
  Expectation expect(std::string_view input, double naive_seconds) const;

  Trial trial(std::string_view input, const Expectation& expectation, Build build) const;

  /// A trial in which a TLE or an MLE counts only if two runs of three show it.
  Trial fair_trial(std::string_view input, const Expectation& expectation,
                   bool suspected_slow = false) const;

  /// Has the naive reference check a finding's expected answer; references that contradict each
  /// other are the problem's error. False if the finding rests on a naive answer that is unsound.
  bool corroborate(Finding& finding);

  /// Finds the line of a crash in a checked build, if the plain one did not tell.
  void locate(Finding& finding) const;

  /// The problem's error for a reference that crashed.
  Error blame(const Program& reference, std::string_view input, const Outcome& outcome) const;

  /// Keeps the naive reference from inputs as bulky as this one, and says why.
  void excuse_naive(const Bulk& bulk, std::string_view trouble);

 private:
  std::optional<std::string> ask_naive(std::string_view input, double seconds) const;
  bool naive_is_sound_on(std::string_view input);

  Matchup& matchup_;
};

/// Whether a report is of memory or stack running out, which a large input does to a brute force,
/// and larger frames and red zones do to a sound program.
bool is_exhaustion(std::string_view report);

/// The start of a text, indented, to end a message with.
std::string excerpt(std::string_view text);

}  // namespace refute
