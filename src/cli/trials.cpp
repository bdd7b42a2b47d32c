#include "cli/trials.hpp"

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "base/stopwatch.hpp"
#include "cli/output.hpp"
#include "cli/selection.hpp"
#include "problem/layout.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"

namespace refute {
namespace {

std::string operand_for(const fs::path& file) {
  const std::string path = short_path(file);
  return path.starts_with('-') ? "./" + path : path;
}

std::string again_command(const Arguments& arguments, const Trial& trial) {
  const Finding* finding = trial.finding();
  const bool saved = finding != nullptr && !finding->file.empty();
  // One run proves nothing about a flaky program; shrinking runs it until it fails.
  const char* command = !saved ? "hunt" : finding->flaky ? "shrink" : "judge";
  std::vector<std::string> words = {arguments.executable, command, operand_for(trial.program)};
  if (saved) words.push_back(operand_for(finding->file));
  if (saved && !finding->flaky && finding->build != Build::plain) words.emplace_back("--checked");
  if (!saved) words.insert(words.end(), {"--seed", std::to_string(arguments.search.seed)});

  // Without -p the problem is picked again by the same names, unless a flag stands in the way.
  const bool picked_by_file = !arguments.operands.empty() && arguments.operands.size() < 2;
  if (arguments.problem.empty() && !trial.recipe.workspace.empty() && !picked_by_file) {
    words.insert(words.end(), {"-p", trial.recipe.name});
  }
  words.insert(words.end(), arguments.problem_flags.begin(), arguments.problem_flags.end());
  return shell_command(words);
}

bool is_source_of(const std::shared_ptr<const Program>& program, const fs::path& file) {
  std::error_code missing;
  return program && fs::equivalent(program->source(), file, missing);
}

}  // namespace

Trial run_trial(const Arguments& arguments, const Recipe& recipe, const fs::path& program,
                ProgressLine& progress, const TrialWork& work) {
  const Stopwatch clock;
  Trial trial;
  trial.recipe = recipe;
  trial.program = program;
  try {
    progress.progress({});
    const Problem problem = assemble(recipe);
    build_tools(problem);
    if (is_source_of(problem.solution, program)) {
      trial.program = recipe.solution;
      work(trial, problem, *problem.solution);
    } else {
      work(trial, problem, Program(program, problem.languages));
    }
  } catch (const std::exception& exception) {
    trial.error = error_from(exception);
  }
  progress.erase();
  trial.seconds = clock.seconds();
  trial.interrupted = interrupted;
  const bool compared =
      trial.hunt ? trial.hunt->compared > 0 : trial.replay && trial.replay->compared > 0;
  if (trial.interrupted && trial.finding() == nullptr && (trial.error || !compared)) {
    trial.error = Error(Blame::environment, "interrupted before there was a result");
  } else if (trial.finding() != nullptr || trial.error) {
    trial.again = again_command(arguments, trial);
  }
  return trial;
}

Trial search_trial(const Arguments& arguments, const Recipe& recipe, const fs::path& program,
                   ProgressLine& progress, Search search) {
  return run_trial(arguments, recipe, program, progress,
                   [&](Trial& trial, const Problem& problem, const Program& tested) {
                     require_inputs(recipe);
                     require_reference(recipe, program);
                     trial.hunt = search(problem, tested, arguments.search, progress);
                   });
}

int report_trial(const Arguments& arguments, const Trial& trial) {
  if (trial.error) print_error(*trial.error);
  if (arguments.json) {
    print(json_of(trial));
  } else if (!trial.error) {
    print(describe(trial, output_style()));
  }
  return trial.exit_status();
}

Error error_from(const std::exception& exception) {
  if (const auto* error = dynamic_cast<const Error*>(&exception)) return *error;
  const bool no_memory = dynamic_cast<const std::bad_alloc*>(&exception) != nullptr;
  return {Blame::environment, no_memory ? "out of memory" : exception.what()};
}

}  // namespace refute
