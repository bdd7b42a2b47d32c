// How often random inputs reach each problem's rare answers.
#include <regex>
#include <sstream>

#include "catalogue.hpp"
#include "refute/random.hpp"
#include "runner/runner.hpp"
#include "shape/generator.hpp"

namespace refute {
namespace {

struct Trial {
  std::string input;
  std::string answer;
  Runner& solution;
};

using Event = std::function<bool(const Trial&)>;

struct Goal {
  std::string problem;
  std::string name;
  double percent;  ///< the least share of inputs in which it must happen
  Event happens;
  int draws = 600;
  std::int64_t least_size = 1;
};

void PrintTo(const Goal& goal, std::ostream* out) {  // NOLINT(*-identifier-naming)
  *out << goal.percent << '%';
}

std::vector<long long> numbers_in(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<long long>(stream), {}};
}

/// The answer starts with a match of `answer`, and the input with one of `input`.
Event starts(const std::string& answer, const std::string& input = "") {
  return [of_answer = std::regex(answer), of_input = std::regex(input)](const Trial& trial) {
    constexpr auto kAtStart = std::regex_constants::match_continuous;
    return std::regex_search(trial.answer, of_answer, kAtStart) &&
           std::regex_search(trial.input, of_input, kAtStart);
  };
}

bool lost_with_unpaired_piles(const Trial& trial) {
  std::vector<long long> piles = numbers_in(trial.input);
  std::sort(piles.begin() + 1, piles.end());
  int unpaired = 0;
  for (std::size_t at = 1; at + 1 < piles.size(); at += 2)
    unpaired += piles[at] != piles[at + 1] ? 1 : 0;
  return trial.answer == "cubelover\n" && unpaired >= 100;
}

bool needs_the_last_drop(const Trial& trial) {
  const long long fuel = numbers_in(trial.input)[2];
  if (trial.answer == "-1\n" || fuel == 1) return false;
  std::string poorer = trial.input;
  const std::size_t end = poorer.find('\n');
  const std::size_t start = poorer.rfind(' ', end) + 1;
  poorer.replace(start, end - start, std::to_string(fuel - 1));
  return trial.solution.run(poorer, {}).output == "-1\n";
}

/// The game in which nothing falls into holes scores less.
bool falling_scores(const Trial& trial) {
  static const Program kRigidRows(catalogue().recipe("20061-monominodomino-2").solution);
  static Runner rigid_rows(kRigidRows.build());
  return std::stoi(trial.answer) > std::stoi(rigid_rows.run(trial.input, {}).output);
}

bool fireballs_merge_and_last(const Trial& trial) {
  const std::vector<long long> numbers = numbers_in(trial.input);
  long long mass = 0;
  for (std::size_t at = 5; at < numbers.size(); at += 5) mass += numbers[at];
  return std::stoll(trial.answer) > 0 && std::stoll(trial.answer) < mass;
}

/// Some stream comes back through its own air conditioner without being turned back.
bool wind_circles(const Trial& trial) {
  const std::vector<long long> numbers = numbers_in(trial.input);
  const long long rows = numbers[0];
  const long long columns = numbers[1];
  for (long long source = 0; source < rows * columns; ++source) {
    if (numbers[2 + source] != 9) continue;
    for (auto [down, right] : {std::pair(0, 1), std::pair(1, 0)}) {
      long long row = source / columns + down;
      long long column = source % columns + right;
      const std::pair first_step(down, right);
      for (; row >= 0 && row < rows && column >= 0 && column < columns;
           row += down, column += right) {
        const long long cell = numbers[2 + row * columns + column];
        if (row * columns + column == source && std::pair(down, right) == first_step) return true;
        if ((cell == 1 && right != 0) || (cell == 2 && down != 0)) break;
        if (cell == 3) std::tie(down, right) = std::pair(-right, -down);
        if (cell == 4) std::swap(down, right);
      }
    }
  }
  return false;
}

bool shows_a_value(const Trial& trial) {
  return trial.answer.find_first_of("123456789") != std::string::npos;
}

std::vector<Goal> goals() {
  return {
      {"2143-two-array-sums", "large-target-met", 8, starts("[1-9]", "-?\\d{6}")},
      {"4658-triangle-game", "closed", 30, starts("\\d")},
      {"4658-triangle-game", "open", 20, starts("none")},
      {"5710-electric-bill", "band-end", 2, starts("(200|29900|4979900)\n")},
      {"9207-peg-solitaire", "seven-jumps", 8, starts("1 7")},
      {"14499-dice-rolling", "value-on-top", 10, shows_a_value},
      {"16196-chinese-id", "valid", 15, starts("[MF]")},
      {"16196-chinese-id", "leap-day", 0.5, starts("[MF]", ".{10}0229"), 3000},
      {"16196-chinese-id", "no-leap-day-in-1900", 0.2, starts("I", ".{6}19000229"), 3000},
      {"16196-chinese-id", "last-year", 0.5, starts("[MF]", ".{6}2011"), 3000},
      {"16196-chinese-id", "sequence-000", 1, starts("I", ".{6}(19|20).{6}000")},
      {"16196-chinese-id", "checksum-x", 1, starts("[MF]", ".{17}X"), 3000},
      {"16877-fibonacci-nim", "many-piles-lose", 6, starts("cubelover", "\\d{3}"), 200, 2000},
      {"16877-fibonacci-nim", "unpaired-piles-lose", 1, lost_with_unpaired_piles, 200, 2000},
      {"17349-first-baseman", "identified", 3, starts("\\d")},
      {"19235-monominodomino", "cascade", 5, falling_scores},
      {"19236-teen-shark", "long-hunt", 3, starts("([6-9]\\d|\\d{3})\n")},
      {"19238-start-taxi", "last-drop", 12, needs_the_last_drop},
      {"19238-start-taxi", "fails", 15, starts("-1")},
      {"20056-fireballs", "merge", 8, fireballs_merge_and_last},
      {"20061-monominodomino-2", "line-cleared", 25, starts("[1-9]")},
      {"21922-lab-aircon", "long-streams", 4, starts("\\d{3}")},
      {"21922-lab-aircon", "wind-circles", 4, wind_circles},
      {"24467-solo-yut", "lose", 2, starts("LOSE")},
  };
}

class RareAnswer : public testing::TestWithParam<Goal> {};

TEST_P(RareAnswer, IsReached) {
  const Goal& goal = GetParam();
  const Problem problem = assemble(catalogue().recipe(goal.problem));
  Runner solution(problem.solution->build());
  Generator generator(problem.shape.value());
  Random random(1);
  Sample sample;
  int reached = 0;
  for (int draw = 0; draw < goal.draws; ++draw) {
    const auto size = goal.least_size + static_cast<std::int64_t>(random.log_up_to(1000));
    generator.random(draw, size, sample);
    const Outcome outcome = solution.run(sample.text, {});
    ASSERT_EQ(outcome.ending, Ending::finished) << sample.text;
    if (goal.happens({sample.text, outcome.output, solution})) ++reached;
  }
  const double percent = 100.0 * reached / goal.draws;
  RecordProperty("percent", std::to_string(percent));
  EXPECT_GE(percent, goal.percent);
}

INSTANTIATE_TEST_SUITE_P(Catalogue, RareAnswer, testing::ValuesIn(goals()), [](const auto& info) {
  return identifier(info.param.problem + "-" + info.param.name);
});

TEST(Sizes, UnderATotalMayTakeAllOfIt) {
  EXPECT_EQ(catalogue_shape("24467-solo-yut").size_fields().at(0).limit, 40);
}

TEST(Families, AreOnlyThoseThatFitTheValues) {
  EXPECT_THAT(family_names(catalogue_shape("19235-monominodomino")),
              testing::Not(testing::Contains("hash-collisions")));
}

TEST(Families, OfOurOwnReachTheLargestAnswers) {
  const auto answer = [](const std::string& name, const std::string& family) {
    const Problem problem = assemble(catalogue().recipe(name));
    Sample sample;
    Generator(problem.shape.value()).family(family, 1, 1, sample);
    return Runner(problem.solution->build()).run(sample.text, {.cpu_seconds = 10}).output;
  };
  EXPECT_EQ(answer("2143-two-array-sums", "zeros"), "250500250000\n");
  EXPECT_EQ(answer("21922-lab-aircon", "serpentine"), "4000000\n");
  EXPECT_GE(numbers_in(answer("16569-pyroclastic-flow", "switchbacks")).at(1), 200);
  EXPECT_GT(numbers_in(answer("19238-start-taxi", "winding-street")).at(0), 500'000);
}

}  // namespace
}  // namespace refute
