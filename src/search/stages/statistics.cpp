#include "search/stages/statistics.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace refute {

void Statistics::count_answer(std::uint64_t hash, std::string_view text, std::uint64_t count) {
  constexpr std::size_t kShownBytes = 40;
  std::size_t slot = hash % kSlots;
  while (answers_[slot].count != 0 && answers_[slot].hash != hash) slot = (slot + 1) % kSlots;
  Answer& answer = answers_[slot];
  if (answer.count == 0) {
    if (distinct_ == kMostAnswers) return;
    ++distinct_;
    answer.hash = hash;
    answer.start = text.substr(0, kShownBytes);
  }
  answer.count += count;
}

void Statistics::add(const Test& test, const Screening& screening) {
  ++tests_;
  least_values_ = std::min(least_values_, test.values);
  fastest_seconds_ = std::min(fastest_seconds_, screening.program_seconds);
  slowest_seconds_ = std::max(slowest_seconds_, screening.program_seconds);
  for (std::size_t i = 0; i < ran_.size(); ++i) ran_[i] = std::max(ran_[i], test.sizes[i]);
  if (!screening.compared) return;

  most_values_compared_ = std::max(most_values_compared_, test.values);
  for (std::size_t i = 0; i < ran_.size(); ++i) {
    compared_[i] = std::max(compared_[i], test.sizes[i]);
  }
  add_answer(screening.output);
}

void Statistics::add_answer(std::string_view output) {
  const std::string_view answer = without_final_blanks(output);
  ++answered_;
  count_answer(hash_of(answer), answer, 1);
}

void Statistics::merge(const Statistics& other) {
  tests_ += other.tests_;
  answered_ += other.answered_;
  least_values_ = std::min(least_values_, other.least_values_);
  most_values_compared_ = std::max(most_values_compared_, other.most_values_compared_);
  fastest_seconds_ = std::min(fastest_seconds_, other.fastest_seconds_);
  slowest_seconds_ = std::max(slowest_seconds_, other.slowest_seconds_);
  for (std::size_t i = 0; i < ran_.size(); ++i) {
    ran_[i] = std::max(ran_[i], other.ran_[i]);
    compared_[i] = std::max(compared_[i], other.compared_[i]);
  }
  for (const Answer& answer : other.answers_) {
    if (answer.count != 0) count_answer(answer.hash, answer.start, answer.count);
  }
}

std::optional<std::size_t> Statistics::least_values() const {
  return tests_ == 0 ? std::nullopt : std::optional(least_values_);
}

void Statistics::describe(const Problem& problem, Summary& summary) const {
  summary.max_seconds = slowest_seconds_;
  if (problem.shape) {
    const auto& fields = problem.shape->size_fields();
    for (std::size_t i = 0; i < std::min(fields.size(), ran_.size()); ++i) {
      // Only generated tests tell their sizes.
      if (ran_[i] == 0) continue;
      summary.sizes.push_back({fields[i].name, compared_[i], ran_[i], fields[i].limit});
    }
  }
  if (problem.interactor) return;

  summary.distinct_answers = distinct_;
  summary.more_answers = distinct_ == kMostAnswers;
  std::vector<Answer> commonest(std::min<std::size_t>(3, distinct_));
  std::partial_sort_copy(answers_.begin(), answers_.end(), commonest.begin(), commonest.end(),
                         [](const Answer& a, const Answer& b) { return a.count > b.count; });
  for (const Answer& answer : commonest) {
    summary.commonest.push_back(
        {answer.start, static_cast<double>(answer.count) / static_cast<double>(answered_)});
  }
}

}  // namespace refute
