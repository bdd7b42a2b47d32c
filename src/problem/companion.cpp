#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "problem/foreign.hpp"
#include "problem/names.hpp"

namespace refute {
namespace {

NewProblem problem_from(const nlohmann::json& task) {
  NewProblem problem;
  Recipe& table = problem.table;
  table.title = task.at("name").get<std::string>();
  table.name = slug_of(table.title);
  table.url = task.value("url", "");
  table.interactive = task.contains("interactive") && task["interactive"] == true;
  const auto take_limit = [&](const char* theirs, double unit, const char* ours, double& limit) {
    if (task.contains(theirs) && task[theirs].is_number() && task[theirs] > 0) {
      limit = task[theirs].get<double>() / unit;
    } else {
      table.unconfirmed.emplace_back(ours);
      problem.notes.push_back(
          fmt::format("{} is not a positive number, so {} is a guess", theirs, ours));
    }
  };
  take_limit("timeLimit", 1000, "time_limit", table.time_limit);
  take_limit("memoryLimit", 1, "memory_limit", table.memory_limit);

  for (const auto& test : task.at("tests")) {
    problem.samples.push_back(
        {{}, test.at("input").get<std::string>(), test.at("output").get<std::string>()});
  }
  if (table.interactive && !problem.samples.empty()) {
    problem.samples.clear();
    problem.notes.emplace_back("the samples are left out: they show a dialogue, not a secret");
  }
  for (const char* stream : {"input", "output"}) {
    if (task.contains(stream) && !task[stream].value("type", "std").starts_with("std")) {
      problem.notes.push_back(fmt::format(
          "the judge has the {} in a file, but refute uses the standard streams", stream));
    }
  }
  return problem;
}

}  // namespace

NewProblem read_companion_json(const fs::path& file) {
  try {
    return problem_from(nlohmann::json::parse(read_file(file)));
  } catch (const nlohmann::json::exception& error) {
    const std::string_view cause = error.what();
    throw Error(Blame::user, fmt::format("{} is not Competitive Companion's JSON: {}",
                                         file.string(), cause.substr(cause.find("] ") + 2)));
  }
}

}  // namespace refute
