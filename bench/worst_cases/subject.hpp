#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <memory>
#include <string>

#include "problem/recipe.hpp"

namespace refute {

/// A problem, and the program that is timed on it. Nothing is built until a benchmark runs.
struct Subject {
  /// An empty `file` stands for the problem's own solution.
  Subject(const Recipe& recipe, const std::filesystem::path& file);

  Limits limits_for(const Program& timed) const;

  /// One run in a fresh process, against the interactor if there is one.
  Outcome run(const Program& timed, std::string_view input, const Limits& limits) const;

  /// A benchmark's loop. Its time is the program's CPU time; failing to finish is an error.
  void time(benchmark::State& state, const Program& timed, std::string_view input) const;

  Problem problem;
  std::shared_ptr<const Program> program;
};

/// Registers a benchmark that reports the program's time, not ours, and an exception as its error.
benchmark::internal::Benchmark* add_benchmark(const std::string& name,
                                              std::function<void(benchmark::State&)> body);

/// Whether any benchmark has ended in an error.
bool any_benchmark_failed();

// The subject must outlive the benchmarks.

/// `NAME/family`, for each worst-case family.
void add_families(const Subject& subject);

/// `NAME/versus-LABEL`, for a baseline named `ID-LABEL`: its time on `max`, and how many times
/// faster the program is.
void add_baseline(const Subject& subject, const std::filesystem::path& baseline);

/// `NAME/sweep` and `NAME/sweep-naive`, if the input has a size to vary.
void add_sweeps(const Subject& subject);

}  // namespace refute
