#include "report/ci.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "base/stopwatch.hpp"
#include "cli/campaign.hpp"
#include "cli/command.hpp"
#include "cli/output.hpp"

namespace refute {
namespace {

constexpr double kDefaultBudget = 60;
/// However little is left, so that no problem goes untested.
constexpr double kLeastShare = 0.5;

/// The samples and the corpus, in plain processes. It also builds what the search will need.
Trial replay_saved(const Arguments& arguments, const Recipe& recipe) {
  ProgressLine progress(recipe.name);
  const auto work = [&](Trial& trial, const Problem& problem, const Program& solution) {
    solution.build();
    if (problem.naive && !problem.interactor) problem.naive->build();
    if (!arguments.search.read_corpus) return;
    if (problem.samples.empty() && problem.corpus.load().empty()) return;
    ReplayOptions options;
    options.families = false;
    trial.replay = replay(problem, solution, options, progress);
  };
  return run_trial(arguments, recipe, recipe.solution, progress, work);
}

void fuzz_for(Arguments arguments, std::optional<double> seconds, Trial& trial) {
  arguments.search.seconds = seconds;
  ProgressLine progress(trial.recipe.name);
  Trial fuzzed = search_trial(arguments, trial.recipe, trial.program, progress, fuzz);
  fuzzed.replay = std::move(trial.replay);
  fuzzed.seconds += trial.seconds;
  trial = std::move(fuzzed);
}

int run_ci(const Arguments& arguments) {
  const Stopwatch clock;
  const Campaign campaign = plan_campaign(arguments);
  const auto report = [&](const Trial& trial) {
    report_in_campaign(arguments, trial);
    if (!arguments.annotations) return;
    (arguments.json ? print_error_text : print)(annotation_of(trial));
  };

  std::vector<Trial> trials;
  for (const Recipe& recipe : campaign.recipes) {
    if (interrupted) break;
    trials.push_back(replay_saved(campaign.arguments, recipe));
    if (trials.back().exit_status() != kExitSurvived) report(trials.back());
  }
  const bool timed = arguments.search.seconds || !arguments.search.tests;
  auto waiting = std::ranges::count(trials, kExitSurvived, &Trial::exit_status);
  for (Trial& trial : trials) {
    if (trial.exit_status() != kExitSurvived) continue;
    trial.interrupted = interrupted;
    if (trial.interrupted) continue;
    const double left = arguments.search.seconds.value_or(kDefaultBudget) - clock.seconds();
    const double share = std::max(kLeastShare, left / static_cast<double>(waiting--));
    fuzz_for(campaign.arguments, timed ? std::optional(share) : std::nullopt, trial);
    report(trial);
  }
  if (!arguments.junit.empty()) write_file(arguments.junit, junit_of(trials));
  return report_campaign(arguments, trials);
}

}  // namespace

Command ci_command() {
  FlagGroup search = search_flags();
  std::ranges::find(search.flags, "--time", &Flag::names)->help =
      "The budget for the whole run (default: 60)";
  FlagGroup reports = {
      "Reports",
      {{"--junit", "FILE", "Write JUnit XML, with a test case for each problem",
        [](Arguments& arguments, const std::string& file) { arguments.junit = file; }},
       {"--no-annotations", "", "Do not print GitHub's ::error lines",
        [](Arguments& arguments, const std::string&) { arguments.annotations = false; }}}};
  return {"ci",
          "Replay a workspace's corpus, then fuzz every problem within one time budget",
          {},
          {reports, search, input_flags(), answer_flags(), limit_flags()},
          {"ci --time 300 --junit report.xml", "ci --time 3600 --shard 2/4 --seed 17"},
          run_ci};
}

}  // namespace refute
