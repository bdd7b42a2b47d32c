#include <span>

#include "base/files.hpp"
#include "cli/additions.hpp"
#include "cli/command.hpp"

namespace refute {
namespace {

int run_new(const Arguments& arguments) {
  NewProblem problem;
  problem.table.name = arguments.operands.front();
  for (const std::string& sample : std::span(arguments.operands).subspan(1)) {
    if (!fs::is_directory(sample)) {
      problem.samples.push_back(load_test(file_or_stdin(sample)));
      continue;
    }
    for (StoredTest& test : load_tests(sample)) problem.samples.push_back(std::move(test));
  }
  return add_and_report(arguments, std::move(problem), false);
}

}  // namespace

Command new_command() {
  return {"new",
          "Start a problem in your workspace, making one here if there is none",
          {{"NAME", "What to call it", true},
           {"SAMPLE", "Inputs to draft the shape from; an .ans or .out beside one is kept too",
            false, true}},
          {limit_flags(),
           {"Options",
            {switch_flag("--interactive", "Also write a starter interactor",
                         &Arguments::interactive)}}},
          {"new two-sum", "new 1234-routes sample.in --time-limit 1 --memory-limit 256"},
          run_new};
}

}  // namespace refute
