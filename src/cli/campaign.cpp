#include "cli/campaign.hpp"

#include <fmt/core.h>

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "cli/output.hpp"
#include "cli/selection.hpp"
#include "problem/layout.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"

namespace refute {

Campaign plan_campaign(const Arguments& arguments) {
  std::vector<Recipe> recipes = select_all(arguments);
  const bool alone = recipes.size() == 1;
  std::erase_if(recipes, [&](const Recipe& recipe) {
    if (!recipe.solution.empty()) return false;
    const std::string lack =
        fmt::format("{} has no solution yet: write {}", recipe.name,
                    short_path(recipe.workspace / "solutions" / (recipe.name + ".cpp")).string());
    if (alone) throw Error(Blame::user, lack + ", or give a FILE");
    warn(lack);
    return true;
  });
  if (recipes.empty()) throw Error(Blame::user, "no problem here has a solution to test");

  const Shard shard = arguments.search.shard;
  if (recipes.size() < shard.count) return {arguments, recipes};
  Campaign campaign{arguments, {}};
  campaign.arguments.search.shard = {};
  for (std::size_t index = shard.number - 1; index < recipes.size(); index += shard.count) {
    campaign.recipes.push_back(recipes[index]);
  }
  return campaign;
}

void report_in_campaign(const Arguments& arguments, const Trial& trial) {
  if (arguments.json) return;
  const bool brief = trial.finding() == nullptr && (!trial.error || trial.interrupted);
  print(brief ? headline(trial, output_style()) : describe(trial, output_style()) + '\n');
}

int report_campaign(const Arguments& arguments, std::span<const Trial> trials) {
  print(arguments.json ? json_of(trials) : tally(trials, output_style()));
  return interrupted ? kExitInterrupted : exit_status_of(trials);
}

int run_searches(const Arguments& arguments, Search search) {
  if (!arguments.operands.empty()) {
    const fs::path program = program_file(arguments.operands.front());
    const Recipe recipe = select_for_program(arguments, program);
    ProgressLine progress(recipe.name);
    return report_trial(arguments, search_trial(arguments, recipe, program, progress, search));
  }
  const Campaign campaign = plan_campaign(arguments);
  std::vector<Trial> trials;
  for (const Recipe& recipe : campaign.recipes) {
    ProgressLine progress(recipe.name);
    trials.push_back(search_trial(campaign.arguments, recipe, recipe.solution, progress, search));
    if (!arguments.problem.empty() || (campaign.recipes.size() == 1 && !arguments.json)) {
      return report_trial(arguments, trials.front());
    }
    report_in_campaign(arguments, trials.back());
    if (interrupted) break;
  }
  return report_campaign(arguments, trials);
}

}  // namespace refute
