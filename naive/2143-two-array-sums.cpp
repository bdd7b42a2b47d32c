// Sum of Two Arrays, by trying every quadruple (i, j, k, l).
//
// Each piece's sum grows by one element as its right end moves on.
//
// Cost: O(n^2 m^2) time, so arrays of up to about 200 elements each are feasible.

#include <cstddef>
#include <iostream>
#include <vector>

std::vector<long long> read_array() {
  int length = 0;
  std::cin >> length;
  std::vector<long long> array(length);
  for (long long& element : array) std::cin >> element;
  return array;
}

int main() {
  long long target = 0;
  std::cin >> target;
  const std::vector<long long> a = read_array();
  const std::vector<long long> b = read_array();

  long long count = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    long long sum_a = 0;
    for (std::size_t j = i; j < a.size(); ++j) {
      sum_a += a[j];
      for (std::size_t k = 0; k < b.size(); ++k) {
        long long sum_b = 0;
        for (std::size_t l = k; l < b.size(); ++l) {
          sum_b += b[l];
          if (sum_a + sum_b == target) ++count;
        }
      }
    }
  }
  std::cout << count << '\n';
}
