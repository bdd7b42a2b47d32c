// Electric Bill, by counting watt-hours one at a time.
//
// First run a meter until it shows A, which gives the joint consumption. Charge all of that to the
// neighbour, then hand it over one watt-hour at a time until the two bills differ by B.
//
// Cost: O(x + y) time a test case, which is up to 143 million watt-hours.

#include <iostream>

// What the nth watt-hour on a meter costs.
int price_of(long long nth) {
  if (nth <= 100) return 2;
  if (nth <= 10'000) return 3;
  if (nth <= 1'000'000) return 5;
  return 7;
}

struct Meter {
  long long used = 0;
  long long bill = 0;

  void add_one() {
    ++used;
    bill += price_of(used);
  }

  void remove_one() {
    bill -= price_of(used);
    --used;
  }
};

int main() {
  long long joint_bill = 0;
  long long difference = 0;
  while (std::cin >> joint_bill >> difference && joint_bill != 0) {
    Meter neighbour;
    while (neighbour.bill < joint_bill) neighbour.add_one();

    Meter mine;
    while (neighbour.bill - mine.bill > difference) {
      neighbour.remove_one();
      mine.add_one();
    }
    std::cout << mine.bill << '\n';
  }
}
