#pragma once

#include <exception>
#include <filesystem>
#include <functional>
#include <vector>

#include "cli/arguments.hpp"
#include "report/progress_line.hpp"
#include "report/trial.hpp"
#include "search/hunt.hpp"

namespace refute {

/// Fills in a trial's results.
using TrialWork = std::function<void(Trial&, const Problem&, const Program&)>;

/// `hunt` or `fuzz`.
using Search = HuntResult (*)(const Problem&, const Program&, const SearchOptions&, Observer&);

/// Assembles the problem and does the work. What goes wrong ends up in the trial.
Trial run_trial(const Arguments& arguments, const Recipe& recipe,
                const std::filesystem::path& program, ProgressLine& progress,
                const TrialWork& work);

/// A trial that is one search, with `arguments.search` as its options.
Trial search_trial(const Arguments& arguments, const Recipe& recipe,
                   const std::filesystem::path& program, ProgressLine& progress, Search search);

/// Prints the only trial of a command, and returns the exit status.
int report_trial(const Arguments& arguments, const Trial& trial);

/// Any exception as an Error; one that is not is the environment's.
Error error_from(const std::exception& exception);

}  // namespace refute
