// The libFuzzer binary of every problem: its solution against its naive reference.
//
// It is started through a link that bears the problem's name, beside a link named `workspace`
// (cmake/RefuteFuzzers.cmake makes both), and takes libFuzzer's own flags.

#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>

#include "problem/workspace.hpp"
#include "search/guided/guide.hpp"
#include "search/hunt.hpp"

namespace refute {
namespace {

class ProblemTarget final : public FuzzTarget {
 public:
  explicit ProblemTarget(const Matchup& matchup) : matchup_(matchup), guide_(matchup, {}) {}

  Mutant mutate(std::string_view from, std::string_view other, unsigned seed) override {
    return guide_.mutate(from, other, seed);
  }

  Mutant run(std::string_view input) override { return guide_.run(input); }

  /// libFuzzer takes an abort for a finding, and saves the input as it was before shrinking.
  void tested(std::string_view /*input*/) override {
    const auto failing = guide_.take_failure();
    if (failing && is_refuted_by(failing->text)) std::abort();
  }

 private:
  bool is_refuted_by(const std::string& input) const {
    SearchOptions options;
    options.checked_builds = false;
    try {
      const auto finding =
          shrink_input(matchup_.problem, matchup_.program, input, options, matchup_.observer)
              .finding;
      if (!finding) return false;
      fmt::print(stderr, "{} {}: shrunk to {} values; {}\n", abbreviation(finding->verdict),
                 matchup_.problem.name, finding->values,
                 finding->file.empty() ? finding->save_error : "saved " + finding->file.string());
      return true;
    } catch (const NothingCompared&) {
      return false;
    } catch (const Error& error) {
      fmt::print(stderr, "{}\n", error.what());
      return true;
    }
  }

  const Matchup& matchup_;
  Guide guide_;
};

[[noreturn]] void fuzz_problem(std::vector<std::string> arguments) {
  const std::filesystem::path link = arguments.front();
  const std::string name = link.filename();
  const auto root = link.parent_path() / "workspace";
  if (!std::filesystem::exists(root) || !Workspace(root).holds(name)) {
    throw Error(Blame::user, "start this through a problem's link, such as build/fuzzers/NAME");
  }
  const Problem problem = assemble(Workspace(std::filesystem::canonical(root)).recipe(name));
  if (!problem.shape || !problem.solution || !problem.naive || problem.interactor) {
    throw Error(Blame::user, fmt::format("to be fuzzed, {} needs a shape, a solution and a naive "
                                         "reference, and must not be interactive",
                                         name));
  }
  Observer silent;
  const Matchup matchup(problem, *problem.solution, silent);
  matchup.build([&] { matchup.build_for_coverage({}); });
  ProblemTarget target(matchup);
  run_libfuzzer(std::move(arguments), target);
}

}  // namespace
}  // namespace refute

int main(int count, char** arguments) {
  try {
    refute::fuzz_problem({arguments, arguments + count});
  } catch (const refute::Error& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    return static_cast<int>(error.blame());
  }
}
