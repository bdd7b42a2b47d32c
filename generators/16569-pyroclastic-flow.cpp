// Pyroclastic Flow. Two volcanoes on one cell are valid, but never made: the statement is silent.
#include <algorithm>
#include <refute/input.hpp>

namespace {

using namespace refute;

constexpr Value kMostVolcanoes = 5000;
constexpr Value kLatestEruption = 200;

/// Walls of late volcanoes, open at alternate ends, make one long road that climbs all the way.
void suggest_switchbacks(Input& in, Value rows, Value columns, Random& random) {
  const Value lane_width = random.between(2, std::max<Value>(2, columns / 2 + 1));
  const Value opening = random.between(1, std::max<Value>(1, std::min(lane_width, rows) / 2));
  Values heights;
  Values wall_rows;
  Values wall_columns;
  for (Value row = 1; row <= rows; ++row) {
    for (Value column = 1; column <= columns; ++column) {
      const Value lane = (column - 1) / lane_width;
      const Value progress = lane % 2 == 0 ? row : rows + 1 - row;
      heights.push_back(lane * rows + progress + column);
      if (column % lane_width != 0 || progress > rows - opening) continue;
      wall_rows.push_back(row);
      wall_columns.push_back(column);
    }
  }
  in.suggest("V", {std::ssize(wall_rows)});
  in.suggest("X", {1});
  in.suggest("Y", {1});
  in.suggest("height", heights);
  in.suggest("t", Values(wall_rows.size(), kLatestEruption));
  in.suggest("x", wall_rows);
  in.suggest("y", wall_columns);
}

}  // namespace

void describe(Input& in) {
  const Value rows = in.integer("M", 1, 100);
  const Value columns = in.integer("N", 1, 100);
  if (Random* random = in.family("switchbacks")) {
    suggest_switchbacks(in, rows, columns, *random);
  } else if (in.family("one-late-volcano") != nullptr) {
    in.suggest("V", {1});
    in.suggest("t", {kLatestEruption});
  } else if (random = in.proposal("close race"); random != nullptr) {
    // Few enough volcanoes to walk between, and early enough to cut him off.
    Values times(random->between(1, std::max<Value>(1, rows * columns / 8)));
    for (Value& time : times) time = random->between(0, (rows + columns) / 2);
    in.suggest("V", {std::ssize(times)});
    in.suggest("t", times);
  }
  const Value area = rows * columns;
  const Value volcanoes =
      in.value("V", {.low = 1, .high = std::min(kMostVolcanoes, area), .drawn_high = area - 1});
  in.end_line();
  const Cell start = in.cell("X", "Y", {rows, columns});
  in.end_line();
  in.grid("height", rows, columns, between(0, 10'000));

  const Cells elsewhere{.rows = rows,
                        .columns = columns,
                        .allowed = [&](Cell cell) { return cell != start; },
                        .distinct = in.distinct(Holds::when_drawn)};
  in.repeat("volcanoes", volcanoes, [&](Value) {
    in.cell("x", "y", elsewhere);
    in.integer("t", 0, kLatestEruption);
    in.end_line();
  });
}
