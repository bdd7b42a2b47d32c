// Start Taxi. Most random days fail early, or have fuel to spare. So whole days are proposed on
// connected streets, with just the fuel that they need, or one more or less.
#include <algorithm>
#include <array>
#include <refute/input.hpp>

namespace {

using namespace refute;

constexpr Value kMostFuel = 500'000;
constexpr Value kUnreachable = 1000;

/// Cells are numbered in reading order.
struct Day {
  Value side = 0;
  Values walls = {};
  Value taxi = 0;
  Values starts = {};
  Values destinations = {};
};

Values distances(const Day& day, Value from) {
  Values distance(day.walls.size(), kUnreachable);
  distance[from] = 0;
  Values queue = {from};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Value at = queue[head];
    const Value left = at % day.side == 0 ? at : at - 1;
    const Value right = (at + 1) % day.side == 0 ? at : at + 1;
    for (const Value next : {at - day.side, left, right, at + day.side}) {
      if (next < 0 || next >= std::ssize(distance)) continue;
      if (day.walls[next] == 1 || distance[next] != kUnreachable) continue;
      distance[next] = distance[at] + 1;
      queue.push_back(next);
    }
  }
  return distance;
}

Value fuel_needed(Day day) {
  Value needed = 0;
  Value spent = 0;
  while (!day.starts.empty()) {
    const Values distance = distances(day, day.taxi);
    const auto nearest = std::ranges::min_element(
        day.starts, {}, [&](Value start) { return std::pair(distance[start], start); });
    const auto destination = day.destinations.begin() + (nearest - day.starts.begin());
    const Value ride = distances(day, *nearest)[*destination];
    spent += distance[*nearest] + ride;
    needed = std::max(needed, spent);
    spent -= 2 * ride;
    day.taxi = *destination;
    day.starts.erase(nearest);
    day.destinations.erase(destination);
  }
  return needed;
}

/// Scattered walls, or one winding street, with all passengers within the taxi's reach.
Day connected_day(Value side, Value most_passengers, bool winding, Random& random) {
  Day day{side, Values(side * side)};
  const Value walls_in_ten = random.between(0, 3);
  for (Value at = 2; at < side * side; ++at) {
    const Value row = at / side;
    const bool is_bend = at % side == (row % 4 == 1 ? side - 1 : 0);
    const bool is_wall = winding ? row % 2 == 1 && !is_bend : random.between(0, 9) < walls_in_ten;
    day.walls[at] = is_wall ? 1 : 0;
  }
  const Values distance = distances(day, 0);
  Values streets;
  for (Value at = 0; at < side * side; ++at) {
    if (distance[at] != kUnreachable) streets.push_back(at);
  }
  random.shuffle(streets);
  day.taxi = random.pick(streets);
  // Short rides earn little, so the tank is at its lowest late in the day.
  const bool short_rides = !winding && random.one_in(2);
  for (const Value start :
       std::span(streets).first(std::min(most_passengers, std::ssize(streets)))) {
    Value destination = random.pick(streets);
    if (short_rides && start % side > 0 && day.walls[start - 1] == 0) destination = start - 1;
    while (destination == start) destination = random.pick(streets);
    day.starts.push_back(start);
    day.destinations.push_back(destination);
  }
  return day;
}

void suggest_cells(Input& in, Name row, Name column, const Values& cells, Value side) {
  Values rows;
  Values columns;
  for (const Value cell : cells) {
    rows.push_back(cell / side + 1);
    columns.push_back(cell % side + 1);
  }
  in.suggest(row, rows);
  in.suggest(column, columns);
}

void suggest_day(Input& in, const Day& day, Value fuel) {
  in.suggest("F", {fuel});
  in.suggest("wall", day.walls);
  suggest_cells(in, "r", "c", {day.taxi}, day.side);
  suggest_cells(in, "sr", "sc", day.starts, day.side);
  suggest_cells(in, "dr", "dc", day.destinations, day.side);
}

}  // namespace

void describe(Input& in) {
  const Value side = in.integer("N", 2, 20);
  if (Random* random = in.family("winding-street")) {
    const Day day = connected_day(side, side * side, true, *random);
    in.suggest("M", {std::ssize(day.starts)});
    suggest_day(in, day, kMostFuel);
  }
  const Value passengers = in.integer("M", 1, side * side);
  if (Random* random = in.proposal("last drop")) {
    constexpr std::array<Value, 4> kSpare = {0, 0, -1, 1};
    const Day day = connected_day(side, passengers, random->one_in(8), *random);
    suggest_day(in, day, fuel_needed(day) + random->pick(kSpare));
  }
  in.integer("F", 1, kMostFuel);
  in.end_line();

  const std::array room = {Quota{.value = 0, .least = std::max<Value>(passengers, 2)}};
  const Values walls = in.grid("wall", side, side, {.high = 1, .quotas = room});
  const auto is_empty = [&](Cell cell) {
    return walls[(cell.row - 1) * side + cell.column - 1] == 0;
  };
  in.cell("r", "c", {side, side, 1, is_empty});
  in.end_line();
  const Cells starts{side, side, 1, is_empty, in.distinct()};
  in.repeat("passengers", passengers, [&](Value) {
    const Cell start = in.cell("sr", "sc", starts);
    in.cell("dr", "dc",
            {side, side, 1, [&](Cell cell) { return is_empty(cell) && cell != start; }});
    in.end_line();
  });
}
