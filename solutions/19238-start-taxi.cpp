// Start Taxi: the fuel left once every passenger is delivered, nearest first.
//
// A set of cells is one bit mask per row, so a breadth-first search grows by a whole layer with a
// few shifts per row. The first layer that meets a wanted cell gives the distance, and its first
// row and lowest bit break the ties just as the rules do.
//
// Time: O(M N D) for drives of up to D <= N^2 moves. Memory: O(N^2).

#include <array>
#include <cstdint>
#include <cstdio>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

constexpr int kMaxSide = 20;
constexpr int kFailed = -1;

struct Cell {
  int row;
  int column;
};

// Rows 0 and N + 1 stay empty, so that every row of the grid has two neighbours.
using Cells = std::array<std::uint32_t, kMaxSide + 2>;

Cell read_cell() {
  const int row = read_int();
  return {row, read_int()};
}

Cells only(Cell cell) {
  Cells cells{};
  cells[cell.row] = 1U << cell.column;
  return cells;
}

struct City {
  int side = 0;
  Cells empty{};

  // Adds the cells one move away. Returns whether there were any.
  bool grow(Cells& reached) const {
    const Cells old = reached;
    for (int row = 1; row <= side; ++row) {
      reached[row] |= (old[row - 1] | old[row + 1] | old[row] << 1 | old[row] >> 1) & empty[row];
    }
    return reached != old;
  }

  // Moves the taxi to the nearest wanted cell. Returns the distance, or kFailed if out of reach.
  int drive(Cell& taxi, const Cells& wanted, int fuel) const {
    Cells reached = only(taxi);
    for (int distance = 0; distance <= fuel; ++distance) {
      for (int row = 1; row <= side; ++row) {
        const std::uint32_t found = reached[row] & wanted[row];
        if (found == 0) continue;
        taxi = {row, __builtin_ctz(found)};
        return distance;
      }
      if (!grow(reached)) break;
    }
    return kFailed;
  }
};

struct Passengers {
  int count = 0;
  Cells waiting{};
  Cell destination[kMaxSide + 1][kMaxSide + 1] = {};
};

int fuel_left(const City& city, Passengers& passengers, Cell taxi, int fuel) {
  for (int delivered = 0; delivered < passengers.count; ++delivered) {
    const int approach = city.drive(taxi, passengers.waiting, fuel);
    if (approach == kFailed) return kFailed;
    fuel -= approach;
    passengers.waiting[taxi.row] &= ~(1U << taxi.column);

    const int ride = city.drive(taxi, only(passengers.destination[taxi.row][taxi.column]), fuel);
    if (ride == kFailed) return kFailed;
    fuel += ride;  // Burnt once, then gained twice.
  }
  return fuel;
}

}  // namespace

int main() {
  City city;
  Passengers passengers;
  city.side = read_int();
  passengers.count = read_int();
  const int fuel = read_int();
  for (int row = 1; row <= city.side; ++row) {
    for (int column = 1; column <= city.side; ++column) {
      if (read_int() == 0) city.empty[row] |= 1U << column;
    }
  }
  const Cell taxi = read_cell();
  for (int i = 0; i < passengers.count; ++i) {
    const Cell start = read_cell();
    passengers.waiting[start.row] |= 1U << start.column;
    passengers.destination[start.row][start.column] = read_cell();
  }
  std::printf("%d\n", fuel_left(city, passengers, taxi, fuel));
}
