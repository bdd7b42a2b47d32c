// Checks a workspace's problems with RapidCheck: refute-properties WORKSPACE [NAME...]
// RC_PARAMS sets the seed and the number of cases, as in RC_PARAMS="seed=7 max_success=1000".
#include <iostream>
#include <refute/rapidcheck.hpp>

#include "base/text.hpp"
#include "laws.hpp"
#include "problem/workspace.hpp"
#include "runner/runner.hpp"
#include "shape/mutator.hpp"

namespace refute {
namespace {

constexpr std::uint64_t kSmall = 200;
constexpr std::uint64_t kLarge = 100'000;

std::uint64_t any_seed() {
  return *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
}

/// Checks a property that returns false for a case on which it could not rule. One that hardly
/// ever rules has shown nothing, and fails.
bool check_enough(const std::string& claim, const std::function<bool()>& property) {
  constexpr int kMostCasesPerRuling = 10;
  int cases = 0;
  int rulings = 0;
  const bool holds = rc::check(claim, [&] {
    ++cases;
    if (property()) {
      ++rulings;
    } else {
      RC_TAG("unknown");
    }
  });
  if (!holds || (rulings > 0 && rulings * kMostCasesPerRuling >= cases)) return holds;
  std::cerr << "Failed: only " << rulings << " of " << cases << " cases could be compared\n";
  return false;
}

void assert_valid(const Shape& shape, const Case& input) {
  const Case parsed = shape.parse(input.text, Strictness::exact);
  RC_ASSERT(parsed.text == input.text);
  RC_ASSERT(parsed.values == input.values);
}

bool check_shape(const Shape& shape) {
  const bool round_trips = rc::check("an input is valid, however its lines end", [&] {
    const Case input = *gen(shape, 10 * kSmall);
    assert_valid(shape, input);
    std::string saved;
    for (const char c : input.text) saved += c == '\n' ? " \r\n" : std::string(1, c);
    RC_ASSERT(shape.parse(saved).text == input.text);
  });
  const bool edits_hold = rc::check("every edit is valid", [&] {
    constexpr std::size_t kEdits = 12;
    const Case input = *gen(shape, kSmall);
    const Case other = *gen(shape, kSmall);
    Random random(any_seed());
    for (const Case& candidate : simpler_cases(shape, input, 2 * kEdits)) {
      assert_valid(shape, candidate);
      RC_ASSERT(simpler(candidate, input));
    }
    for (std::size_t edit = 0; edit < kEdits; ++edit) {
      const auto edited = edit % 4 == 0 ? cross(shape, input, other, random.next(), 2 * kSmall)
                                        : mutate(shape, input, random.next(), 2 * kSmall);
      if (edited) assert_valid(shape, *edited);
    }
  });
  return round_trips && edits_hold;
}

std::string answer_of(Runner& solution, const std::string& input, const Problem& problem) {
  Outcome outcome = solution.run(input, problem.limits);
  RC_ASSERT(abbreviation(verdict_of(outcome.ending)) == std::string("AC"));
  return std::move(outcome.output);
}

void assert_accepted(const Problem& problem, const std::string& input, const std::string& output,
                     const std::string& answer) {
  const Ruling ruling = problem.checker->check(input, output, answer);
  if (ruling.verdict != Verdict::accepted) RC_FAIL(ruling.reason);
}

bool check_against_naive(const Problem& problem, Runner& solution) {
  constexpr double kNaiveSeconds = 0.05;
  Runner naive(problem.naive->build());
  Limits patience = problem.limits;
  patience.cpu_seconds = problem.naive->allowed_seconds(kNaiveSeconds);
  return check_enough("the solution agrees with the naive reference", [&] {
    const Case input = *gen(*problem.shape, kSmall);
    const std::string output = answer_of(solution, input.text, problem);
    const Outcome reference = naive.run(input.text, patience);
    if (reference.ending == Ending::time_limit || reference.ending == Ending::memory_limit) {
      return false;
    }
    RC_ASSERT(abbreviation(verdict_of(reference.ending)) == std::string("AC"));
    assert_accepted(problem, input.text, output, reference.output);
    return true;
  });
}

bool check_law(const Law& law, const Problem& problem, Runner& solution) {
  const auto most_values = std::min<std::uint64_t>(kLarge, problem.shape->most_values());
  return check_enough(std::string(law.claim), [&] {
    const Case input = *gen(*problem.shape, most_values);
    Random random(any_seed());
    Solved twin{words_by_line(input.text), words_by_line(answer_of(solution, input.text, problem))};
    if (!law.apply(twin, random)) return false;
    const std::string text = problem.shape->parse(text_of(twin.input)).text;
    assert_accepted(problem, text, answer_of(solution, text, problem), text_of(twin.answer));
    return true;
  });
}

/// A game starts two processes and may take many turns, so the secrets are tiny.
bool check_games(const Problem& problem) {
  return rc::check("the interactor accepts the solution and the naive reference", [&] {
    const Case secret = *gen(*problem.shape, 4);
    for (const auto& program : {problem.solution, problem.naive}) {
      if (!program) continue;
      const Dialogue game = problem.interactor->play(program->build(), secret.text, problem.limits);
      if (game.ruling.verdict == Verdict::accepted) continue;
      RC_FAIL(program->source().string() + ": " + game.ruling.reason + "\n" + game.transcript);
    }
  });
}

bool check_problem(const Problem& problem) {
  if (!problem.shape) throw Error(Blame::user, problem.name + " has no shape");
  bool holds = check_shape(*problem.shape);
  if (problem.interactor) return check_games(problem) && holds;
  if (!problem.solution || !problem.naive) {
    throw Error(Blame::user, problem.name + " needs a solution and a naive reference");
  }
  Runner solution(problem.solution->build());
  holds &= check_against_naive(problem, solution);
  for (const Law& law : laws_of(problem.name)) holds &= check_law(law, problem, solution);
  return holds;
}

}  // namespace
}  // namespace refute

int main(int argc, char** argv) {
  if (argc < 2) {
    std::cerr << "usage: refute-properties WORKSPACE [NAME...]\n";
    return 2;
  }
  try {
    const refute::Workspace workspace(argv[1]);
    std::vector<std::string> names(argv + 2, argv + argc);
    if (names.empty()) names = workspace.names();
    bool holds = true;
    for (const std::string& name : names) {
      if (!workspace.holds(name)) {
        throw refute::Error(refute::Blame::user, "the workspace has no problem called " + name);
      }
      std::cerr << "# " << name << '\n';
      holds &= refute::check_problem(refute::assemble(workspace.recipe(name)));
    }
    return holds ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "refute-properties: " << error.what() << '\n';
    return 2;
  }
}
