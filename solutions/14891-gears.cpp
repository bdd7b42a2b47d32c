// Gears: turn four magnetic gears and score their 12 o'clock teeth.
//
// A gear is a byte whose bit j is tooth j, so a turn is a rotation of the byte. A command turns an
// unbroken run of gears: find its two ends first, then turn them all, in alternating directions.
//
// Time: O(K). Memory: O(1).

#include <cstdint>
#include <cstdio>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

char read_letter() {
  char letter = 0;
  return std::scanf(" %c", &letter) == 1 ? letter : '\0';
}

using Gear = std::uint8_t;
constexpr int kGears = 4;
constexpr int kTeeth = 8;
constexpr int kRightTooth = 2;
constexpr int kLeftTooth = 6;

Gear read_gear() {
  Gear gear = 0;
  for (int tooth = 0; tooth < kTeeth; ++tooth) {
    if (read_letter() == '1') gear |= 1 << tooth;
  }
  return gear;
}

int pole(Gear gear, int tooth) {
  return gear >> tooth & 1;
}

bool poles_differ(Gear left, Gear right) {
  return pole(left, kRightTooth) != pole(right, kLeftTooth);
}

Gear turned(Gear gear, bool clockwise) {
  const int teeth = clockwise ? 1 : kTeeth - 1;
  return static_cast<Gear>(gear << teeth | gear >> (kTeeth - teeth));
}

}  // namespace

int main() {
  Gear gears[kGears];
  for (Gear& gear : gears) gear = read_gear();

  for (int commands = read_int(); commands > 0; --commands) {
    const int named = read_int() - 1;
    const bool clockwise = read_int() == 1;
    int first = named;
    while (first > 0 && poles_differ(gears[first - 1], gears[first])) --first;
    int last = named;
    while (last + 1 < kGears && poles_differ(gears[last], gears[last + 1])) ++last;
    for (int i = first; i <= last; ++i) {
      const bool same_way = (i - named) % 2 == 0;
      gears[i] = turned(gears[i], same_way ? clockwise : !clockwise);
    }
  }

  int score = 0;
  for (int i = 0; i < kGears; ++i) score += pole(gears[i], 0) << i;
  std::printf("%d\n", score);
}
