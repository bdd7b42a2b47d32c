// refute-bench: Google Benchmark on the worst cases of every problem of a workspace.

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <deque>

#include "base/text.hpp"
#include "problem/layout.hpp"
#include "problem/library.hpp"
#include "problem/names.hpp"
#include "subject.hpp"

namespace refute {
namespace {

namespace fs = std::filesystem;

constexpr const char* kUsage =
    R"(refute-bench [FILE] [-p NAME] [--workspace DIR] [Google Benchmark's flags]

Times FILE, or each problem's solution, on the worst cases. Time is the program's CPU time in a
fresh process; the column CPU is refute-bench's own.

)";

struct Request {
  fs::path file;
  std::string problem;
  fs::path workspace;
};

/// A C++ shape is compiled to list its families, so a filter that starts with a problem's id, or
/// its name and a slash, spares the other problems.
std::vector<std::string> names_in_filter(const std::vector<std::string>& names) {
  const std::string filter = benchmark::GetBenchmarkFilter();
  const std::size_t start = filter.starts_with('^') ? 1 : 0;
  const std::string head = filter.substr(start, filter.find('/') - start);
  if (contains(filter, "|") || names_called(names, head).empty()) return names;
  std::vector<std::string> matches = names;
  std::erase_if(matches, [&](const std::string& name) { return !contains(name, head); });
  return matches;
}

std::vector<Recipe> recipes_for(const Request& request) {
  std::optional<Workspace> workspace;
  if (!request.workspace.empty()) workspace.emplace(fs::absolute(request.workspace));
  if (request.problem.empty() && request.file.empty()) {
    if (!workspace) workspace.emplace(Library().workspaces().front());
    std::vector<Recipe> recipes;
    for (const std::string& name : names_in_filter(workspace->names())) {
      recipes.push_back(workspace->recipe(name));
    }
    return recipes;
  }
  const Library library(workspace ? workspace->root() / "problems.toml" : request.file);
  if (!request.problem.empty()) return {library.named(request.problem)};
  if (const auto recipe = library.guess({request.file})) return {*recipe};
  throw Error(Blame::user, "name the file's problem with -p");
}

int run_benchmarks(const Request& request) {
  std::deque<Subject> subjects;
  for (const Recipe& recipe : recipes_for(request)) {
    const Subject& subject = subjects.emplace_back(recipe, request.file);
    if (!subject.problem.shape || !subject.program) {
      fmt::print(stderr, "warning: {} is left out: it has no {}\n", recipe.name,
                 subject.program ? "shape" : "solution");
      continue;
    }
    add_families(subject);
    for (const fs::path& baseline : entries_of(recipe.workspace / "bench" / "baselines")) {
      if (!names_within({recipe.name}, baseline.stem().string()).empty()) {
        add_baseline(subject, baseline);
      }
    }
    add_sweeps(subject);
  }
  if (benchmark::RunSpecifiedBenchmarks() == 0) return static_cast<int>(Blame::user);
  return any_benchmark_failed() ? 1 : 0;
}

}  // namespace
}  // namespace refute

int main(int count, char** words) {
  // A process is a long iteration, so a few are enough. A later flag overrides this one.
  std::string brief = "--benchmark_min_time=0.005";
  std::vector<char*> arguments(words, words + count);
  if (std::getenv("BENCHMARK_MIN_TIME") == nullptr)
    arguments.insert(arguments.begin() + 1, brief.data());
  count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data(), [] {
    fmt::print("{}", refute::kUsage);
    benchmark::PrintDefaultHelp();
  });

  refute::Request request;
  CLI::App app;
  app.add_option("FILE", request.file)->check(CLI::ExistingFile);
  app.add_option("-p,--problem", request.problem);
  app.add_option("--workspace", request.workspace)->check(CLI::ExistingDirectory);
  try {
    app.parse(count, arguments.data());
    if (!request.file.empty()) request.file = std::filesystem::absolute(request.file);
    return refute::run_benchmarks(request);
  } catch (const refute::Error& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    return static_cast<int>(error.blame());
  } catch (const CLI::ParseError& error) {
    fmt::print(stderr, "error: {}\n\n{}", error.what(), refute::kUsage);
    return static_cast<int>(refute::Blame::user);
  }
}
