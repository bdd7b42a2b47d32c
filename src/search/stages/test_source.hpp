#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "search/stages/lanes.hpp"
#include "shape/enumerator.hpp"

namespace refute {

/// Makes test i of a lane. One for each thread.
class TestSource {
 public:
  TestSource(const Matchup& matchup, const SearchOptions& options,
             std::span<const KnownInput> known);

  /// False if the lane has no more tests. A generator's invalid input is the problem's error.
  bool make(const Lane& lane, std::uint64_t index, Test& test);

  /// Where that test came from, in words.
  std::string origin(const Lane& lane, std::uint64_t index) const;

  /// Has listed the smallest inputs up to the last one that was made.
  const Enumerator& enumerator() const { return *enumerator_; }

 private:
  /// Shards take turns, so that together they make each test once.
  std::uint64_t across_shards(std::uint64_t index) const;
  std::uint64_t generator_seed(std::uint64_t index) const;
  const std::string* family_at(std::uint64_t index) const;

  void make_by_program(std::uint64_t index, Test& test) const;
  bool make_smallest(std::uint64_t index, Test& test);
  void make_random(const Lane& lane, std::uint64_t index, Test& test);
  void make_at_limits(std::uint64_t index, Test& test);

  const Problem& problem_;
  const SearchOptions& options_;
  std::span<const KnownInput> known_;
  std::optional<Generator> generator_;
  std::vector<std::string> families_;
  std::optional<Enumerator> enumerator_;
  std::uint64_t enumerated_ = 0;
};

/// A generator that gives the same input whatever its seed is the problem's error.
void check_generator_varies(const GeneratorProgram& generator);

}  // namespace refute
