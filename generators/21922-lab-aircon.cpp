// Lab Air Conditioners. In a random lab the wind soon meets a plate, so long streams are proposed.
#include <array>
#include <refute/input.hpp>

namespace {

using namespace refute;

constexpr std::array<std::string_view, 6> kCells = {"0", "1", "2", "3", "4", "9"};
constexpr Value kEmpty = 0;
constexpr Value kSlash = 3;
constexpr Value kBackslash = 4;
constexpr Value kConditioner = 5;
constexpr Value kMostConditioners = 50;

/// Mirrors at the rows' ends lead one stream through every cell.
Values serpentine(Value rows, Value columns) {
  Values lab(rows * columns, kEmpty);
  for (Value row = 0; row < rows; ++row) {
    lab[row * columns] = lab[(row + 1) * columns - 1] = row % 2 == 0 ? kBackslash : kSlash;
  }
  lab[0] = kConditioner;
  return lab;
}

/// A few objects, mostly mirrors, and sometimes four that send a stream round for ever.
Values hall_of_mirrors(Value rows, Value columns, Random& random) {
  Values lab(rows * columns, kEmpty);
  const Value area = std::ssize(lab);
  const bool plates = random.one_in(2);
  for (auto left = random.log_up_to(area); left > 0; --left) {
    random.pick(lab) = random.between(plates && random.one_in(2) ? 1 : kSlash, kBackslash);
  }
  if (rows >= 2 && columns >= 3 && random.one_in(2)) {
    const Value top = random.between(0, rows - 2);
    const Value bottom = random.between(top + 1, rows - 1);
    const Value left = random.between(0, columns - 3);
    const Value right = random.between(left + 2, columns - 1);
    for (Value row = top; row <= bottom; ++row) {
      for (Value column = left; column <= right; ++column) {
        const bool on_ring = row == top || row == bottom || column == left || column == right;
        if (on_ring) lab[row * columns + column] = kEmpty;
      }
    }
    lab[top * columns + left] = lab[bottom * columns + right] = kSlash;
    lab[top * columns + right] = lab[bottom * columns + left] = kBackslash;
    lab[top * columns + random.between(left + 1, right - 1)] = kConditioner;
  } else {
    random.pick(lab) = kConditioner;
  }
  for (auto left = random.log_up_to(std::min(area / 8, kMostConditioners - 1)); left > 0; --left) {
    random.pick(lab) = kConditioner;
  }
  return lab;
}

}  // namespace

void describe(Input& in) {
  const Value rows = in.integer("N", 1, 2000);
  const Value columns = in.integer("M", 1, 2000);
  in.end_line();
  if (in.family("serpentine") != nullptr) {
    in.suggest("lab", serpentine(rows, columns));
  } else if (Random* random = in.family("all-mirrors")) {
    Values lab(rows * columns);
    for (Value& cell : lab) cell = random->between(kSlash, kBackslash);
    for (Value placed = 0; placed < kMostConditioners; ++placed) random->pick(lab) = kConditioner;
    in.suggest("lab", lab);
  } else if (random = in.proposal("hall of mirrors"); random != nullptr) {
    in.suggest("lab", hall_of_mirrors(rows, columns, *random));
  }
  const std::array conditioners = {Quota{.value = kConditioner, .most = kMostConditioners}};
  Domain cells = words(kCells);
  cells.quotas = conditioners;
  in.grid("lab", rows, columns, cells);
}
