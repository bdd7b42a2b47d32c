#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "search/result.hpp"
#include "search/stages/worker.hpp"

namespace refute {

/// Counts tests. In order, it counts only those with no gap before them, so that the totals at a
/// finding do not depend on how far the other threads had got.
class TestCounter {
 public:
  explicit TestCounter(bool in_order) : in_order_(in_order) {}

  void add(const Lane& lane, std::uint64_t position, const WorkReport& report);

  /// Counts a suspect, and stops there.
  void add_suspect(const Lane& lane, bool compared);

  /// Counts what was waiting behind a suspect.
  void catch_up();

  std::uint64_t tests() const { return tests_; }
  std::uint64_t compared() const { return compared_; }
  void describe(Summary& summary) const;

 private:
  struct Entry {
    const Lane* lane;
    std::uint64_t done;
    std::uint64_t tests;
    std::uint64_t compared;
    std::string exhausted;
    bool every_input;
  };

  void count(const Entry& entry);

  bool in_order_;
  std::map<std::uint64_t, Entry> waiting_;
  std::uint64_t position_ = 0;
  std::uint64_t tests_ = 0;
  std::uint64_t compared_ = 0;
  std::vector<Summary::Stage> stages_;
  bool smallest_all_compared_ = true;
  std::string exhausted_;
  bool every_input_ = false;
};

}  // namespace refute
