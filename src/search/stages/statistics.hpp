#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "search/result.hpp"
#include "search/screen/screener.hpp"

namespace refute {

/// What the tests that passed were like: their sizes, answers and times. One for each thread.
class Statistics {
 public:
  void add(const Test& test, const Screening& screening);
  /// For a test of an instrumented build, whose time means nothing.
  void add_answer(std::string_view output);
  void merge(const Statistics& other);
  void describe(const Problem& problem, Summary& summary) const;

  /// The fewest values of any test, or nothing before the first.
  std::optional<std::size_t> least_values() const;

  /// The most values of a test whose answer was checked.
  std::size_t most_values_compared() const { return most_values_compared_; }

  /// The program's start-up cost, in effect; 0 before the first test.
  double fastest_seconds() const { return tests_ == 0 ? 0 : fastest_seconds_; }

 private:
  static constexpr std::size_t kSlots = 2048;
  static constexpr std::size_t kMostAnswers = 1000;

  struct Answer {
    std::uint64_t hash = 0;
    std::uint64_t count = 0;
    std::string start;
  };

  void count_answer(std::uint64_t hash, std::string_view text, std::uint64_t count);

  std::uint64_t tests_ = 0;
  decltype(Sample::sizes) ran_{};
  decltype(Sample::sizes) compared_{};
  std::size_t least_values_ = SIZE_MAX;
  std::size_t most_values_compared_ = 0;
  double fastest_seconds_ = std::numeric_limits<double>::max();
  double slowest_seconds_ = 0;
  std::vector<Answer> answers_ = std::vector<Answer>(kSlots);  ///< open addressing
  std::size_t distinct_ = 0;
  std::uint64_t answered_ = 0;
};

}  // namespace refute
