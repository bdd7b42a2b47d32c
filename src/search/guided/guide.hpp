#pragma once

#include <atomic>
#include <optional>
#include <span>
#include <vector>

#include "search/guided/feedback.hpp"
#include "search/guided/libfuzzer.hpp"
#include "search/screen/screener.hpp"
#include "search/stages/magnitude_budget.hpp"
#include "search/stages/statistics.hpp"

namespace refute {

struct GuideOptions {
  std::uint64_t seed = 0;
  bool repeatable = false;            ///< nothing may depend on the clock
  std::span<const KnownInput> known;  ///< its first inputs
  const std::atomic<bool>* cancel = nullptr;
};

/// Mutates inputs through the shape, and runs them on the coverage builds of the program and the
/// oracle. The problem must have a shape, and no interactor.
class Guide final : public FuzzTarget {
 public:
  struct Counts {
    std::uint64_t tests = 0;
    std::uint64_t compared = 0;
  };

  Guide(const Matchup& matchup, const GuideOptions& options);

  /// Tries a few mutants, and returns the first that shows something new or fails.
  Mutant mutate(std::string_view from, std::string_view other, unsigned seed) override;
  Mutant run(std::string_view input) override;

  /// The next call runs no more than this many tests.
  void allow(std::uint64_t tests) { last_test_ = counts_.tests + tests; }

  const Counts& counts() const { return counts_; }

  /// The answers that were compared.
  const Statistics& statistics() const { return statistics_; }

  /// The last input on which the coverage build looked wrong, or was very slow.
  std::optional<Test> take_failure();

  /// Inputs that broke new ground, in the order found.
  const std::vector<Test>& discoveries() const { return discoveries_; }

  /// By edge id: whether any input took that edge of the program.
  const std::vector<bool>& edges_taken() const { return edges_taken_; }

 private:
  bool done() const;
  std::optional<Case> parse(std::string_view text) const;
  bool attempt(const std::optional<Case>& input);
  void test(const Case& input);
  void note_overrun();
  void note_edges(const Trace& trace);
  void try_fresh(Random& random);
  void pursue_goal(Random& random);
  void survey_limits();

  const Matchup& matchup_;
  const Shape& shape_;
  GuideOptions options_;
  bool traces_program_;
  bool traces_oracle_;
  Oracle oracle_;
  std::optional<Screener> screener_;
  Generator generator_;
  Feedback feedback_;
  MagnitudeBudget budget_;

  Counts counts_;
  Statistics statistics_;
  std::uint64_t last_test_ = UINT64_MAX;
  Test test_;
  std::string pending_;  ///< an extrapolation that a novel run cut short
  std::size_t known_tried_ = 0;
  std::uint64_t overruns_ = 0;
  std::uint64_t surveys_ = 0;
  double busy_seconds_ = 0;
  double survey_seconds_ = 0;
  std::optional<Test> failure_;
  std::vector<Test> discoveries_;
  std::vector<bool> edges_taken_;
};

/// The lines of a program on which no guide's input took an edge; nothing if too little was run to
/// say.
std::optional<std::vector<int>> lines_never_run(const Program& program,
                                                std::span<const Guide* const> guides);

}  // namespace refute
