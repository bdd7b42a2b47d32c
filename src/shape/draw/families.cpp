#include "shape/draw/families.hpp"

#include "shape/schema.hpp"

namespace refute {
namespace {

/// The widest range of any field that is neither a size nor an index.
std::uint64_t widest_span(const Schema& schema, bool repeating_only) {
  std::uint64_t widest = 0;
  for (const auto& [id, facts] : schema.fields) {
    if (facts.range.empty() || facts.is_size() || (repeating_only && !facts.repeats)) continue;
    // The survey saw only small ranges of a field whose bound follows another field.
    const bool open_ended = facts.high_varies && !facts.high_switches && !facts.index_of;
    widest = std::max(widest, open_ended ? UINT64_MAX : facts.range.span());
  }
  return widest;
}

}  // namespace

std::vector<Family> families_of(const Schema& schema) {
  const Plan largest = largest_plan(schema);
  std::vector<Family> families;
  const auto add = [&](std::string name, Pattern pattern) -> Plan& {
    Plan& plan = families.emplace_back(std::move(name), largest).plan;
    plan.pattern = pattern;
    return plan;
  };
  add("max", Pattern::uniform);
  for (const std::string& name : schema.families) add(name, Pattern::uniform).own_family = name;
  add("all-highest", Pattern::highest);
  add("all-lowest", Pattern::lowest);

  const std::uint64_t repeating = widest_span(schema, true);
  if (repeating > 0) {
    add("ascending", Pattern::ascending);
    add("descending", Pattern::descending);
    add("alternating", Pattern::alternating);
  }
  if (repeating > 3) {
    add("organ-pipe", Pattern::organ_pipe);
    add("few-values", Pattern::few_values);
    add("range-ends", Pattern::range_ends);
  }
  if (widest_span(schema, false) >= 10'000) {
    add("large-primes", Pattern::large_primes);
    add("highly-composite", Pattern::highly_composite);
    add("powers-of-two", Pattern::powers_of_two);
  }
  if (repeating >= 100'000) add("hash-collisions", Pattern::hash_collisions);
  if (schema.has_graph) {
    add("path", Pattern::uniform).skeleton = Skeleton::path;
    add("star", Pattern::uniform).skeleton = Skeleton::star;
    add("caterpillar", Pattern::uniform).skeleton = Skeleton::caterpillar;
    add("layered", Pattern::uniform).skeleton = Skeleton::layered;
  }
  if (schema.has_grid) {
    add("winding", Pattern::winding);
    add("winding-inverted", Pattern::winding_inverted);
  }

  std::uint64_t test_counts = 0;
  for (const FieldId size : schema.sizes) {
    if (schema.of(size).counts_tests)
      test_counts |= std::uint64_t{1} << schema.of(size).size_number % 64;
  }
  if (test_counts != 0) {
    Plan& plan = add("most-tests", Pattern::uniform);
    plan.at_limit = test_counts;
    plan.fewest_tests = false;
    plan.size = 1;
  }
  return families;
}

}  // namespace refute
