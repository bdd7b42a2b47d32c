// Start Taxi, by measuring the distance to every cell before each drive.
//
// The distances come from a breadth-first search of the whole grid. All waiting passengers are
// then compared by (distance, row, column).
//
// Cost: O(M (N^2 + M)) time.

#include <algorithm>
#include <array>
#include <cstddef>
#include <iostream>
#include <limits>
#include <tuple>
#include <vector>

// Further than any amount of fuel can take the taxi.
constexpr int kUnreachable = std::numeric_limits<int>::max();
constexpr int kFailed = -1;

struct Cell {
  int row = 0;
  int column = 0;
};

constexpr std::array<Cell, 4> kSteps = {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

struct Passenger {
  Cell start;
  Cell destination;
};

class City {
 public:
  // A border of walls lies round the cells 1..side.
  explicit City(int side)
      : side_(side),
        is_wall_(side + 2, std::vector<int>(side + 2, 1)),
        distance_(side + 2, std::vector<int>(side + 2)) {}

  void read_walls() {
    for (int row = 1; row <= side_; ++row) {
      for (int column = 1; column <= side_; ++column) std::cin >> is_wall_[row][column];
    }
  }

  void measure_from(Cell origin) {
    for (std::vector<int>& line : distance_) std::fill(line.begin(), line.end(), kUnreachable);
    distance_[origin.row][origin.column] = 0;
    queue_.assign(1, origin);
    for (std::size_t head = 0; head < queue_.size(); ++head) {
      const Cell cell = queue_[head];
      for (const Cell step : kSteps) {
        const Cell next = {cell.row + step.row, cell.column + step.column};
        if (is_wall_[next.row][next.column] == 1 || distance_to(next) != kUnreachable) continue;
        distance_[next.row][next.column] = distance_to(cell) + 1;
        queue_.push_back(next);
      }
    }
  }

  int distance_to(Cell cell) const { return distance_[cell.row][cell.column]; }

 private:
  int side_;
  std::vector<std::vector<int>> is_wall_;
  std::vector<std::vector<int>> distance_;
  std::vector<Cell> queue_;
};

int fuel_left(City& city, Cell taxi, int fuel, std::vector<Passenger> waiting) {
  const auto rank = [&city](const Passenger& passenger) {
    const Cell start = passenger.start;
    return std::make_tuple(city.distance_to(start), start.row, start.column);
  };
  const auto goes_first = [&rank](const Passenger& a, const Passenger& b) {
    return rank(a) < rank(b);
  };

  while (!waiting.empty()) {
    city.measure_from(taxi);
    const auto chosen = std::min_element(waiting.begin(), waiting.end(), goes_first);
    const int approach = city.distance_to(chosen->start);
    if (approach > fuel) return kFailed;
    fuel -= approach;

    city.measure_from(chosen->start);
    const int ride = city.distance_to(chosen->destination);
    if (ride > fuel) return kFailed;
    fuel -= ride;
    fuel += 2 * ride;

    taxi = chosen->destination;
    waiting.erase(chosen);
  }
  return fuel;
}

Cell read_cell() {
  Cell cell;
  std::cin >> cell.row >> cell.column;
  return cell;
}

int main() {
  int side = 0;
  int passenger_count = 0;
  int fuel = 0;
  std::cin >> side >> passenger_count >> fuel;
  City city(side);
  city.read_walls();
  const Cell taxi = read_cell();
  std::vector<Passenger> passengers(passenger_count);
  for (Passenger& passenger : passengers) {
    passenger.start = read_cell();
    passenger.destination = read_cell();
  }
  std::cout << fuel_left(city, taxi, fuel, passengers) << '\n';
}
