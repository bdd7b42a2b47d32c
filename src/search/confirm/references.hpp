#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/finding.hpp"
#include "search/matchup.hpp"

namespace refute {

/// The right answer to an input, as far as anyone can tell.
struct Expectation {
  std::optional<std::string> answer;
  Witnesses witnesses;
  double seconds = 0;  ///< what the reference took
};

/// Asks the solution and the naive reference, in plain processes, and decides how far to believe
/// them. Whatever is their own fault is thrown as the problem's error.
class References {
 public:
  explicit References(Matchup& matchup) : matchup_(matchup) {}

  /// Throws if one crashes on a sample, or answers it wrongly.
  void check_on(const std::vector<KnownInput>& samples) const;

  /// Asks the screening reference. The naive one gets `naive_seconds`, and may leave the answer
  /// unknown.
  Expectation expect(const Sample& input, double naive_seconds) const;

  /// Whether a wrong answer is known at once to rest on a naive answer that is unsound. That spares
  /// shrinking it, through sizes at which the naive reference is slow.
  bool dismisses(const Sample& input);

  /// Gets a second opinion on a finding's expected answer. False if the finding rests on a naive
  /// answer that is unsound.
  bool corroborate(Finding& finding);

  /// Asks the screening reference again, for up to `seconds`. False if its answer changes, which a
  /// brute force's may on an input that is too large for it.
  bool answers_steadily(const Sample& input, const std::string& answer, double seconds);

  /// The error for a reference that crashed.
  Error blame(const Program& reference, std::string_view input, const Outcome& outcome) const;

  /// Keeps the naive reference from inputs as bulky as this one, and says why.
  void excuse_naive(const Bulk& bulk, std::string_view trouble);

 private:
  void check_one(const Program& reference, const std::vector<KnownInput>& samples) const;
  std::optional<std::string> ask_naive(const Sample& input, double seconds) const;
  bool naive_is_sound_on(const Sample& input);

  Matchup& matchup_;
};

}  // namespace refute
