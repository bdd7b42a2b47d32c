#include "search/profile/survey.hpp"

#include <map>

#include "runner/process.hpp"

namespace refute {
namespace {

constexpr double kFamiliesShare = 0.6;
constexpr double kLastStart = 0.85;
constexpr double kHashTablesShare = 0.75;

void put_slowest_first(std::span<std::string> families, Breeder& breeder, const Matchup& matchup,
                       const Allowance& allowance, std::uint64_t seed) {
  constexpr std::size_t kSmaller = 10;
  const double scale = breeder.scale_for(breeder.shape.most_values() / kSmaller);
  if (scale == 1 || matchup.problem.interactor) return;
  std::map<std::string, double> seconds;
  Sample input;
  for (const std::string& family : families) {
    if (allowance.is_past(kFamiliesShare / 2)) break;
    breeder.generator.family(family, scale, seed, input);
    const Outcome outcome = run_process(matchup.program.build(), input.text, matchup.limits());
    const bool failed = outcome.ending != Ending::finished;
    seconds[family] = failed ? std::numeric_limits<double>::max() : outcome.cpu_seconds;
    if (failed) break;
  }
  std::ranges::stable_sort(families, std::greater(),
                           [&](const auto& name) { return seconds[name]; });
}

/// Reserving room for a multiple of a size is said as that, so that it holds at other sizes too.
std::vector<HashTable> tables_with(Value buckets, const Sample& input) {
  std::vector<HashTable> tables;
  for (const Value room : {1, 2, 3, 4, 5, 8, 10}) {
    const auto explains = [&](Value size) { return buckets_for(room * size) == buckets; };
    if (std::ranges::any_of(input.sizes, explains)) tables.push_back({.room_per_key = room});
  }
  tables.push_back({.buckets = buckets});
  tables.push_back({.buckets = buckets, .grown = true});
  return tables;
}

}  // namespace

void survey_families(Expedition& expedition, const Allowance& allowance, const Matchup& matchup,
                     const ProfileOptions& options, ProfileResult& result) {
  Breeder& breeder = expedition.breeder;
  std::vector<std::string> families = family_names(breeder.shape);
  result.families_left = families.size();
  for (std::size_t at = 0; at < families.size() && !interrupted; ++at) {
    if (at > 0 && allowance.is_past(kLastStart)) break;
    if (expedition.scoreboard.finding && !options.every_family) break;
    const double before = allowance.time_used();
    const Specimen specimen =
        breeder.specimen_of({.family = families[at], .seed = options.search.seed});
    result.families.push_back(expedition.scoreboard.measure(specimen, *breeder.make(specimen, 1)));
    --result.families_left;

    const double forecast = (allowance.time_used() - before) * std::ssize(families);
    if (at == 0 && forecast > kFamiliesShare && !expedition.scoreboard.finding) {
      put_slowest_first(std::span(families).subspan(1), breeder, matchup, allowance,
                        options.search.seed);
    }
  }
}

void attack_hash_tables(Expedition& expedition, const Allowance& allowance, WorkCounter& counter) {
  constexpr std::size_t kMostTables = 5;
  if (allowance.is_past(kHashTablesShare)) return;
  Breeder& breeder = expedition.breeder;
  const Sample largest = *breeder.make(breeder.specimen_of({}), 1);
  counter.count(largest.text, std::min(2.0, allowance.seconds() / 15));
  Values counts = counter.bucket_counts();
  counts.resize(std::min(counts.size(), kMostTables));
  expedition.moduli.insert(expedition.moduli.end(), counts.begin(), counts.end());

  const std::vector<std::string> families = family_names(breeder.shape);
  for (const char* family : {"hash-collisions", "colliding-sums"}) {
    if (std::ranges::find(families, family) == families.end()) continue;
    for (const Value buckets : counts) {
      for (const HashTable& table : tables_with(buckets, largest)) {
        if (expedition.scoreboard.finding || allowance.is_past(kHashTablesShare)) return;
        const Specimen specimen = breeder.specimen_of({.family = family, .table = table});
        expedition.scoreboard.measure(specimen, *breeder.make(specimen, 1));
      }
    }
  }
}

}  // namespace refute
