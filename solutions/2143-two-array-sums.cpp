// Sum of Two Arrays: count the pairs of a piece of A and a piece of B that add up to T.
//
// List the sums of all pieces of each array, in order. As the sum taken from A grows, the sum
// needed from B shrinks, so the run of B's sums that match it only ever moves one way.
//
// Time: O(n^2 log n + m^2 log m). Memory: O(n^2 + m^2).

#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

std::vector<int> read_array() {
  std::vector<int> array(read_int());
  for (int& element : array) element = read_int();
  return array;
}

// A sum is at most 10^9 in size, so it fits an int, and so does T minus a sum.
std::vector<int> sorted_piece_sums(const std::vector<int>& array) {
  std::vector<int> sums;
  sums.reserve(array.size() * (array.size() + 1) / 2);
  for (std::size_t first = 0; first < array.size(); ++first) {
    int sum = 0;
    for (std::size_t last = first; last < array.size(); ++last) {
      sum += array[last];
      sums.push_back(sum);
    }
  }
  // A merge sort: the sums often come in long ordered runs, which mislead std::sort's pivots.
  std::stable_sort(sums.begin(), sums.end());
  return sums;
}

}  // namespace

int main() {
  const int target = read_int();
  const std::vector<int> a_sums = sorted_piece_sums(read_array());
  const std::vector<int> b_sums = sorted_piece_sums(read_array());

  long long pairs = 0;  // Up to 500,500^2, when every element is 0.
  std::size_t run_begin = b_sums.size();
  std::size_t run_end = b_sums.size();
  for (const int a_sum : a_sums) {
    const int needed = target - a_sum;
    while (run_end > 0 && b_sums[run_end - 1] > needed) --run_end;
    while (run_begin > 0 && b_sums[run_begin - 1] >= needed) --run_begin;
    pairs += static_cast<long long>(run_end - run_begin);
  }
  std::printf("%lld\n", pairs);
}
