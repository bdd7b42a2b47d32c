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

Sample canonical_input(const Problem& problem, std::string_view text) {
  Sample input;
  if (problem.shape) {
    Case parsed = problem.shape->parse(text);
    input = {std::move(parsed.text), parsed.values};
  } else {
    input = unshaped_input(tidy(text));
  }
  if (problem.validator) {
    if (const auto objection = problem.validator->objection(input.text))
      throw InvalidInput(*objection);
  }
  return input;
}

Sample unshaped_input(std::string text) {
  constexpr std::size_t kLongestNumber = 20;
  std::size_t values = 0;
  std::string_view rest = text;
  for (auto token = take_token(rest); !token.empty(); token = take_token(rest)) {
    values += token.size() <= kLongestNumber && looks_numeric(token) ? 1 : token.size();
  }
  return {std::move(text), values};
}

}  // namespace refute
