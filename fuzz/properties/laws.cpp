// The laws of the catalogue's problems.
#include "laws.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

namespace refute {
namespace {

void add(std::string& number, long long amount) {
  number = std::to_string(std::stoll(number) + amount);
}

void subtract_from(long long total, std::string& number) {
  number = std::to_string(total - std::stoll(number));
}

void exchange(std::string& token, std::string_view one, std::string_view other) {
  if (token == one || token == other) token = token == one ? other : one;
}

/// Transposes the grid that starts on line `top`. Its sides open the first line.
void transpose(Lines& input, std::size_t top) {
  const std::size_t rows = std::stoul(input[0][0]);
  Lines columns(input[top].size());
  for (const Line& row : std::span(input).subspan(top, rows)) {
    for (std::size_t at = 0; at < row.size(); ++at) columns[at].push_back(row[at]);
  }
  const auto first = input.begin() + static_cast<std::ptrdiff_t>(top);
  const auto place = input.erase(first, first + static_cast<std::ptrdiff_t>(rows));
  input.insert(place, columns.begin(), columns.end());
  std::swap(input[0][0], input[0][1]);
}

std::span<Line> from_line(Lines& lines, std::size_t first) {
  return std::span(lines).subspan(first);
}

bool renumber_buildings(Solved& solved, Random& random) {
  Lines& input = solved.input;
  for (std::size_t top = 1; top < input.size();) {
    const std::size_t rules = std::stoul(input[top][1]);
    const Line times = input[top + 1];
    std::vector<std::size_t> place(times.size());
    std::iota(place.begin(), place.end(), 0);
    random.shuffle(place);
    for (std::size_t at = 0; at < times.size(); ++at) input[top + 1][place[at]] = times[at];
    for (Line& line : from_line(input, top + 2).first(rules + 1)) {
      for (std::string& building : line)
        building = std::to_string(place[std::stoul(building) - 1] + 1);
    }
    top += rules + 3;
  }
  return true;
}

bool swap_and_negate_arrays(Solved& solved, Random& /*random*/) {
  Lines& input = solved.input;
  input = {input[0], input[3], input[4], input[1], input[2]};
  for (const std::size_t line : {0, 2, 4}) {
    for (std::string& number : input[line]) subtract_from(0, number);
  }
  return true;
}

bool turn_triangles_over(Solved& solved, Random& random) {
  for (Line& line : solved.input) std::ranges::reverse(line);
  for (std::size_t top = 0; top < solved.input.size(); top += 7) {
    random.shuffle(from_line(solved.input, top).first(6));
  }
  return true;
}

bool add_four_equal_turns(Solved& solved, Random& random) {
  bool added = false;
  for (std::size_t top = 1; top < solved.input.size(); top += 2) {
    Line& moves = solved.input[top + 1];
    if (moves.size() + 4 > 1000) continue;
    const std::string move = {random.pick(std::string_view("UDFBLR")),
                              random.one_in(2) ? '+' : '-'};
    moves.insert(moves.begin() + random.between(0, std::ssize(moves)), 4, move);
    add(solved.input[top][0], 4);
    added = true;
  }
  return added;
}

bool reverse_bills(Solved& solved, Random& /*random*/) {
  std::reverse(solved.input.begin(), solved.input.end() - 1);
  std::ranges::reverse(solved.answer);
  return true;
}

bool mirror_pegs(Solved& solved, Random& /*random*/) {
  for (Line& line : from_line(solved.input, 1)) {
    for (std::string& row : line) std::ranges::reverse(row);
  }
  return true;
}

bool transpose_map(Solved& solved, Random& /*random*/) {
  transpose(solved.input, 1);
  std::swap(solved.input[0][2], solved.input[0][3]);
  for (std::string& command : solved.input.back()) subtract_from(5, command);
  return true;
}

bool swap_poles(Solved& solved, Random& /*random*/) {
  for (Line& gear : std::span(solved.input).first(4)) {
    for (char& tooth : gear[0]) tooth = tooth == '0' ? '1' : '0';
  }
  subtract_from(15, solved.answer[0][0]);
  return true;
}

bool mistype_id(Solved& solved, Random& random) {
  if (solved.answer[0][0] == "I") return false;
  char& digit = random.pick(solved.input[0][0]);
  digit = static_cast<char>('0' + (digit - '0' + random.between(1, 9)) % 10);
  solved.answer = {{"I"}};
  return true;
}

bool transpose_island(Solved& solved, Random& /*random*/) {
  Lines& input = solved.input;
  transpose(input, 2);
  std::swap(input[1][0], input[1][1]);
  for (Line& volcano : std::span(input).last(std::stoul(input[0][2])))
    std::swap(volcano[0], volcano[1]);
  return true;
}

/// False if there are then too many.
bool add_piles(Solved& solved, const Line& more, Random& random) {
  Line& piles = solved.input[1];
  piles.insert(piles.end(), more.begin(), more.end());
  random.shuffle(piles);
  solved.input[0][0] = std::to_string(piles.size());
  return piles.size() <= 100'000;
}

bool double_piles(Solved& solved, Random& random) {
  solved.answer = {{"cubelover"}};
  return add_piles(solved, Line(solved.input[1]), random);
}

bool add_losing_piles(Solved& solved, Random& random) {
  // From 4 stones every move leaves a Fibonacci number, which the other player takes.
  const std::string pile = std::to_string(random.between(1, 1000));
  return add_piles(solved, {pile, pile, "4"}, random);
}

bool wait_four_seconds(Solved& solved, Random& random) {
  const long long seconds = std::stoll(solved.input[0][2]);
  add(solved.input[0][2], 4 * random.between(0, (1'000'000'000 - seconds) / 4));
  return seconds >= 2;
}

bool renumber_players(Solved& solved, Random& random) {
  for (Line& claim : solved.input) subtract_from(10, claim[1]);
  random.shuffle(solved.input);
  if (solved.answer[0][0] != "-1") subtract_from(10, solved.answer[0][0]);
  return true;
}

bool swap_green_and_blue(Solved& solved, Random& /*random*/) {
  for (Line& block : from_line(solved.input, 1)) {
    exchange(block[0], "2", "3");
    std::swap(block[1], block[2]);
  }
  return true;
}

bool mirror_green(Solved& solved, Random& /*random*/) {
  for (Line& block : from_line(solved.input, 1)) subtract_from(block[0] == "2" ? 2 : 3, block[2]);
  return true;
}

bool add_fuel(Solved& solved, Random& random) {
  const long long extra = random.between(0, 500'000 - std::stoll(solved.input[0][2]));
  if (solved.answer[0][0] == "-1") return false;
  add(solved.input[0][2], extra);
  add(solved.answer[0][0], extra);
  return true;
}

bool shift_fireballs(Solved& solved, Random& random) {
  const long long side = std::stoll(solved.input[0][0]);
  for (const std::size_t axis : {0, 1}) {
    const long long shift = random.between(0, side - 1);
    for (Line& fireball : from_line(solved.input, 1)) {
      fireball[axis] = std::to_string((std::stoll(fireball[axis]) + shift) % side + 1);
    }
  }
  return true;
}

bool mirror_dominoes(Solved& solved, Random& /*random*/) {
  const std::size_t rows = std::stoul(solved.input[0][0]);
  for (Line& row : from_line(solved.input, 1).first(rows)) std::ranges::reverse(row);
  for (Line& row : solved.answer) std::ranges::reverse(row);
  for (Line& action : from_line(solved.input, 1 + rows)) {
    subtract_from(std::stoll(solved.input[0][1]) + 1, action[1]);
    exchange(action.back(), "E", "W");
  }
  return true;
}

bool transpose_lab(Solved& solved, Random& /*random*/) {
  transpose(solved.input, 1);
  for (Line& row : from_line(solved.input, 1)) {
    for (std::string& cell : row) exchange(cell, "1", "2");
  }
  return true;
}

bool shuffle_sticks(Solved& solved, Random& random) {
  for (Line& sticks : solved.input) random.shuffle(sticks[0]);
  return true;
}

constexpr auto kLaws = std::to_array<Law>({
    {"1005-acm-craft", "renumbering the buildings keeps the time", renumber_buildings},
    {"2143-two-array-sums", "swapping and negating keeps the count", swap_and_negate_arrays},
    {"4658-triangle-game", "turning all six triangles over keeps the score", turn_triangles_over},
    {"5373-cubing", "four equal turns change nothing", add_four_equal_turns},
    {"5710-electric-bill", "the tests are independent", reverse_bills},
    {"9207-peg-solitaire", "a mirrored board plays the same", mirror_pegs},
    {"14499-dice-rolling", "a transposed map shows the same tops", transpose_map},
    {"14891-gears", "swapping the poles scores the other gears", swap_poles},
    {"16196-chinese-id", "one wrong digit spoils a valid ID", mistype_id},
    {"16569-pyroclastic-flow", "a transposed island has the same answer", transpose_island},
    {"16877-fibonacci-nim", "doubling every pile loses", double_piles},
    {"16877-fibonacci-nim", "adding a lost game keeps the winner", add_losing_piles},
    {"16919-bomberman-2", "from time 2 the grid repeats every 4 seconds", wait_four_seconds},
    {"17349-first-baseman", "renumbering the players renumbers the answer", renumber_players},
    {"19235-monominodomino", "green and blue can change places", swap_green_and_blue},
    {"19235-monominodomino", "a mirrored board plays the same", mirror_green},
    {"19238-start-taxi", "extra fuel is left over", add_fuel},
    {"20056-fireballs", "shifting every fireball keeps the mass", shift_fireballs},
    {"20061-monominodomino-2", "green and blue can change places", swap_green_and_blue},
    {"20061-monominodomino-2", "a mirrored board plays the same", mirror_green},
    {"20165-domino-master", "a mirrored game ends in the mirrored board", mirror_dominoes},
    {"21922-lab-aircon", "a transposed lab has as much wind", transpose_lab},
    {"24467-solo-yut", "the order of the sticks does not matter", shuffle_sticks},
});

}  // namespace

std::vector<Law> laws_of(std::string_view problem) {
  std::vector<Law> laws;
  for (const Law& law : kLaws) {
    if (law.problem == problem) laws.push_back(law);
  }
  return laws;
}

}  // namespace refute
