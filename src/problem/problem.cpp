#include "problem/problem.hpp"

#include <future>

#include "base/text.hpp"

namespace refute {

void build_tools(const Problem& problem) {
  std::vector<std::future<void>> builds;
  builds.reserve(problem.tools.size());
  for (const auto& tool : problem.tools) {
    builds.push_back(std::async(std::launch::async, [&tool] { tool->build(); }));
  }
  for (auto& build : builds) build.get();
}

std::string canonical_input(const Problem& problem, std::string_view text) {
  std::string input = problem.shape ? problem.shape->parse(text).text : tidy(text);
  if (problem.validator) {
    if (const auto objection = problem.validator->objection(input)) throw InvalidInput(*objection);
  }
  return input;
}

}  // namespace refute
