// The largest sum of a non-empty subarray, in O(N).
#include <bits/stdc++.h>

int main() {
  int count = 0;
  std::cin >> count;
  long long best = LLONG_MIN;
  long long ending_here = 0;
  for (int at = 0; at < count; ++at) {
    long long value = 0;
    std::cin >> value;
    ending_here = std::max(ending_here + value, value);
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
