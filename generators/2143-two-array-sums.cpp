// Sum of Two Arrays. Among large values no two pieces add up to T by chance, so some are planted.
#include <algorithm>
#include <refute/input.hpp>

namespace {

using namespace refute;

constexpr Value kLargest = 1'000'000;
constexpr Value kLargestTarget = 1'000'000'000;

/// Noise, with one piece whose sum is as near to `wanted` as it can be. Takes that sum off `left`.
Values with_piece(Value count, Value wanted, Value& left, Random& random) {
  const Value noise = random.one_in(2) ? kLargest : random.between(0, 3);
  Values values(count);
  for (Value& value : values) value = random.between(-noise, noise);
  const Value shortest = std::clamp<Value>((std::abs(wanted) + kLargest - 1) / kLargest, 1, count);
  const Value length = random.between(shortest, count);
  const Value start = random.between(0, count - length);
  for (Value later = length - 1; later >= 0; --later) {
    const Value fitting =
        std::clamp(values[start + later], wanted - later * kLargest, wanted + later * kLargest);
    const Value value = values[start + later] = std::clamp(fitting, -kLargest, kLargest);
    wanted -= value;
    left -= value;
  }
  return values;
}

}  // namespace

void describe(Input& in) {
  // Every pair of pieces counts: the largest answer, and the longest runs of equal sums.
  const bool zeros = in.family("zeros") != nullptr;
  Random* planted = zeros ? nullptr : in.proposal("planted");
  if (zeros) in.suggest("T", {0});
  if (planted != nullptr && planted->one_in(2)) {
    in.suggest("T", {planted->between(-2 * kLargest, 2 * kLargest)});
  }
  Value left = in.integer("T", -kLargestTarget, kLargestTarget);
  in.end_line();

  const auto read_array = [&](Name size, Name elements, Value arrays_left) {
    const Value count = in.integer(size, 1, 1000);
    in.end_line();
    if (zeros) in.suggest(elements, Values(count));
    if (planted != nullptr)
      in.suggest(elements, with_piece(count, left / arrays_left, left, *planted));
    in.integers(elements, count, -kLargest, kLargest);
    in.end_line();
  };
  read_array("n", "A", 2);
  read_array("m", "B", 1);
}
