// Pyroclastic Flow: the greatest height the researcher can reach, and how soon.
//
// A cell's cover time is at most one more than a neighbour's, so two sweeps over the grid, one from
// each of two opposite corners, find them all however many volcanoes there are. Arriving early
// never hurts, so a breadth-first search then visits the reachable cells, each at its earliest
// time.
//
// Time: O(M N + V). Memory: O(M N).

#include <cstdio>
#include <initializer_list>
#include <vector>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

constexpr int kNever = 1'000'000;

struct Cell {
  int height = 0;
  int cover_time = kNever;
  bool closed = true;  // The sea, a volcano, or a cell already reached.

  void cover_by(int time) {
    if (time < cover_time) cover_time = time;
  }
};

// The grid row by row, inside a border of sea one cell wide.
struct Island {
  int width;
  std::vector<Cell> cells;

  Island(int rows, int columns) : width(columns + 2), cells((rows + 2) * width) {}

  int read_position() const {
    const int row = read_int();
    return row * width + read_int();
  }
};

void spread_flows(Island& island, int rows, int columns) {
  std::vector<Cell>& cells = island.cells;
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      const int at = row * island.width + column;
      cells[at].cover_by(cells[at - 1].cover_time + 1);
      cells[at].cover_by(cells[at - island.width].cover_time + 1);
    }
  }
  for (int row = rows; row >= 1; --row) {
    for (int column = columns; column >= 1; --column) {
      const int at = row * island.width + column;
      cells[at].cover_by(cells[at + 1].cover_time + 1);
      cells[at].cover_by(cells[at + island.width].cover_time + 1);
    }
  }
}

struct Arrival {
  int position;
  int time;
};

Arrival highest_arrival(Island& island, int start) {
  std::vector<Cell>& cells = island.cells;
  std::vector<Arrival> queue = {{start, 0}};
  cells[start].closed = true;
  Arrival best = queue.front();
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Arrival now = queue[head];
    if (cells[now.position].height > cells[best.position].height) best = now;
    for (const int step : {-island.width, -1, 1, island.width}) {
      Cell& next = cells[now.position + step];
      if (next.closed || now.time + 1 >= next.cover_time) continue;
      next.closed = true;
      queue.push_back({now.position + step, now.time + 1});
    }
  }
  return best;
}

}  // namespace

int main() {
  const int rows = read_int();
  const int columns = read_int();
  const int volcanoes = read_int();
  Island island(rows, columns);
  const int start = island.read_position();
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      island.cells[row * island.width + column] = {read_int(), kNever, false};
    }
  }
  for (int i = 0; i < volcanoes; ++i) {
    Cell& volcano = island.cells[island.read_position()];
    volcano.cover_by(read_int());
    volcano.closed = true;
  }

  spread_flows(island, rows, columns);
  const Arrival best = highest_arrival(island, start);
  std::printf("%d %d\n", island.cells[best.position].height, best.time);
}
