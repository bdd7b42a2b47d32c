#include <bits/stdc++.h>
int main() {
  long long n, x, best = 0, run = 0;
  for (std::cin >> n; n-- && std::cin >> x;) best = std::max(best, run = std::max(run, 0LL) + x);
  std::cout << best;
}
