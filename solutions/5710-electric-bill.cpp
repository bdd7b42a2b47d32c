// Electric Bill: your own bill, from the bill for both and the difference between the two.
//
// The bill is strictly increasing, so undoing it band by band turns A into the total consumption.
// As your part of that total grows, the difference between the two bills shrinks, so a binary
// search finds the part that makes it B.
//
// Time: O(log A) for each test case. Memory: O(1).

#include <cstdio>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

// A band prices the watt-hours after the first `start`, which together cost `bill_at_start`.
struct Band {
  int start;
  int bill_at_start;
  int price;
};

constexpr Band kBands[] = {
    {1'000'000, 4'979'900, 7},
    {10'000, 29'900, 5},
    {100, 200, 3},
    {0, 0, 2},
};

int bill_for(int consumption) {
  const Band* band = kBands;
  while (consumption < band->start) ++band;
  return band->bill_at_start + (consumption - band->start) * band->price;
}

int consumption_for(int bill) {
  const Band* band = kBands;
  while (bill < band->bill_at_start) ++band;
  return band->start + (bill - band->bill_at_start) / band->price;
}

int own_consumption(int total, int difference) {
  int low = 1;
  int high = total / 2;
  while (low < high) {
    const int own = (low + high) / 2;
    if (bill_for(total - own) - bill_for(own) > difference) {
      low = own + 1;
    } else {
      high = own;
    }
  }
  return low;
}

}  // namespace

int main() {
  while (true) {
    const int joint_bill = read_int();
    const int difference = read_int();
    if (joint_bill == 0) break;
    std::printf("%d\n", bill_for(own_consumption(consumption_for(joint_bill), difference)));
  }
}
