#include <bits/stdc++.h>
using namespace std;
using ld = long double;
int main() {
  int n;
  cin >> n;
  vector<ld> x(n);
  for (auto& v : x) cin >> v;
  auto cost = [&](ld c) {
    ld s = 0;
    for (ld v : x) s += (v - c) * (v - c);
    return sqrtl(s / n);
  };
  ld lo = -1e6, hi = 1e6;
  while (clock() < 0.9 * CLOCKS_PER_SEC) {
    ld a = (2 * lo + hi) / 3, b = (lo + 2 * hi) / 3;
    cost(a) < cost(b) ? hi = b : lo = a;
  }
  cout << fixed << setprecision(12) << cost(lo) << endl;
}
