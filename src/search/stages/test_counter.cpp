#include "search/stages/test_counter.hpp"

#include <algorithm>

namespace refute {

void TestCounter::add(const Lane& lane, std::uint64_t position, const WorkReport& report) {
  const Entry entry{&lane,           report.done,      report.tests,
                    report.compared, report.exhausted, report.every_input};
  if (!in_order_) return count(entry);
  if (entry.done > 0) waiting_.emplace(position, entry);
  catch_up();
}

void TestCounter::add_suspect(const Lane& lane, bool compared) {
  count({&lane, 1, 1, compared ? 1U : 0U, "", false});
  ++position_;
}

void TestCounter::catch_up() {
  while (const auto next = waiting_.extract(position_)) {
    position_ += next.mapped().done;
    count(next.mapped());
  }
}

void TestCounter::count(const Entry& entry) {
  tests_ += entry.tests;
  compared_ += entry.compared;

  const std::string_view name = entry.lane->stage();
  const auto stage = std::find_if(stages_.begin(), stages_.end(),
                                  [&](const Summary::Stage& each) { return each.name == name; });
  if (stage != stages_.end()) {
    stage->tests += entry.tests;
  } else if (entry.tests > 0) {
    stages_.push_back({std::string(name), entry.tests});
  }

  if (entry.lane->feed != Feed::smallest) return;
  smallest_all_compared_ &= entry.compared == entry.tests;
  if (!smallest_all_compared_) return;
  if (!entry.exhausted.empty()) exhausted_ = entry.exhausted;
  every_input_ |= entry.every_input;
}

void TestCounter::describe(Summary& summary) const {
  summary.stages = stages_;
  summary.exhausted = exhausted_;
  summary.every_input = every_input_;
  for (const Summary::Stage& stage : stages_) {
    if (stage.name == "checked") summary.checked_tests = stage.tests;
  }
}

}  // namespace refute
