#include "search/matchup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace refute {
namespace {

bool is_copy(const Program& a, const Program& b) {
  return &a == &b || tidy(read_file(a.source())) == tidy(read_file(b.source()));
}

}  // namespace

Matchup::Matchup(const Problem& problem, const Program& program, Observer& observer)
    : problem(problem), program(program), observer(observer) {
  if (problem.interactor) return;
  if (problem.solution && !is_copy(*problem.solution, program)) solution = problem.solution.get();
  if (problem.naive && !is_copy(*problem.naive, program)) naive = problem.naive.get();
}

bool Matchup::can_compare() const {
  return oracle() != nullptr || problem.interactor || problem.checker->stands_alone();
}

void Matchup::build(const std::function<void()>& meanwhile) const {
  observer.progress({});
  std::stop_source failed;
  std::vector<std::future<void>> builds;
  for (const Program* each : {&program, solution, naive}) {
    if (each == nullptr) continue;
    builds.push_back(std::async(std::launch::async, [each, stop = failed.get_token()] {
      each->build(Build::plain, stop);
    }));
  }
  try {
    build_tools(problem);
    meanwhile();
    for (auto& build : builds) build.get();
  } catch (...) {
    failed.request_stop();
    throw;
  }
}

void Matchup::build_for_coverage(const std::stop_token& stop) const {
  for (const Program* each : {&program, oracle()}) {
    if (each != nullptr && each->supports(Build::coverage)) each->build(Build::coverage, stop);
  }
}

std::vector<std::int64_t> Matchup::literals() const {
  std::vector<std::int64_t> all = program.literals();
  if (oracle() != nullptr) {
    const auto more = oracle()->literals();
    all.insert(all.end(), more.begin(), more.end());
  }
  std::sort(all.begin(), all.end());
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

std::vector<Build> Matchup::checked_builds() const {
  std::vector<Build> builds{Build::checked, Build::address};
  std::erase_if(builds, [&](Build build) { return !program.supports(build); });
  return builds;
}

Limits Matchup::limits(Build build) const {
  Limits limits = problem.limits;
  limits.cpu_seconds = program.allowed_seconds(limits.cpu_seconds);
  if (build != Build::plain) limits.cpu_seconds *= 3;
  return limits;
}

Limits Matchup::limits_of(const Program& reference) const {
  Limits limits;
  limits.cpu_seconds = std::max(2.0, 2 * reference.allowed_seconds(problem.limits.cpu_seconds));
  limits.memory_bytes = std::max(limits.memory_bytes, problem.limits.memory_bytes) * 2;
  limits.output_bytes = std::max(limits.output_bytes, problem.limits.output_bytes);
  return limits;
}

bool Matchup::is_beyond_naive(const Bulk& bulk) const {
  return std::any_of(naive_ceilings.begin(), naive_ceilings.end(),
                     [&](const Bulk& ceiling) { return bulk.at_least(ceiling); });
}

void Matchup::demote(const Program& demoted) {
  constexpr int kSlowerMethods = 2;
  int& demotions = &demoted == &program ? program_demotions : oracle_demotions;
  if (demotions == kSlowerMethods || interrupted) return;
  if (demotions++ > 0) return;
  observer.warning(fmt::format(
      "{} behaves differently in a plain process, which may mean undefined behaviour: going on "
      "with a slower runner",
      demoted.source().string()));
}

std::string Matchup::title_of(const Program& reference) const {
  return fmt::format("the {} {}", &reference == solution ? "reference solution" : "naive reference",
                     reference.source().string());
}

}  // namespace refute
