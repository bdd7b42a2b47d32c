// Electric Bill. Few pairs (A, B) are valid, so the values are the two consumptions behind them.
#include <algorithm>
#include <array>
#include <refute/input.hpp>

namespace {

using namespace refute;

constexpr std::array<Value, 3> kBandEnds = {100, 10'000, 1'000'000};

/// The most that both can use together: its bill is the last within 10^9.
constexpr Value kMostUsed = 143'145'728;

constexpr Value bill(Value used) {
  const auto beyond = [&](Value end) { return std::max<Value>(0, used - end); };
  return 2 * used + beyond(kBandEnds[0]) + 2 * beyond(kBandEnds[1]) + 2 * beyond(kBandEnds[2]);
}
static_assert(bill(kMostUsed) <= 1'000'000'000 && bill(kMostUsed + 1) > 1'000'000'000);

/// The least number up to kMostUsed at which a growing function reaches `goal`.
template <typename Growing>
Value first_reaching(Value goal, const Growing& function) {
  Value low = 0;
  for (Value high = kMostUsed; low < high;) {
    const Value middle = (low + high) / 2;
    if (function(middle) < goal) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/// The only consumptions that could give A and B. Whether they do is checked by the caller.
std::optional<Values> consumptions(const Values& written) {
  const Value total = first_reaching(written[0], bill);
  const Value y =
      first_reaching(written[1], [&](Value used) { return bill(used) - bill(total - used); });
  if (y >= total || total - y >= y) return std::nullopt;
  return Values{total - y, y};
}

/// Puts x, y or their sum at the end of a band, or just beside it.
void suggest_band_ends(Input& in, Random& random) {
  const auto near_an_end = [&] {
    const Value end = random.pick(kBandEnds);
    return end + random.between(-1, 1);
  };
  const Value edge = near_an_end();
  Value other = 1 + static_cast<Value>(random.log_up_to(2 * edge));
  if (random.one_in(4)) other = near_an_end();
  const Value first = other < edge && random.one_in(2) ? edge - other : edge;
  in.suggest("x", {std::min(first, other)});
  in.suggest("y", {std::max(first, other)});
}

}  // namespace

void describe(Input& in) {
  constexpr std::array<Name, 2> kWritten = {"A", "B"};
  const auto bills = [&] {
    const Value x = in.integer("x", 1, (kMostUsed - 1) / 2);
    const Value y = in.integer("y", x + 1, kMostUsed - x);
    return Values{bill(x + y), bill(y) - bill(x)};
  };
  // The statement does not bound the number of tests.
  const Domain tests{.low = 1, .high = kUnbounded, .drawn_high = 100};
  in.list("tests", {.length = tests, .then = "0 0"}, [&](Value) {
    if (Random* random = in.proposal("band ends")) suggest_band_ends(in, *random);
    in.hidden(kWritten, bills, consumptions);
    in.end_line();
  });
}
