#include <bits/stdc++.h>
using namespace std;
int main() {
  int n, W;
  cin >> n >> W;
  vector<long long> w(n), v(n);
  for (int i = 0; i < n; i++) cin >> w[i] >> v[i];
  long long best = 0;
  for (int m = 0; m < (1 << n); m++) {
    long long a = 0, b = 0;
    for (int i = 0; i < n; i++)
      if (m >> i & 1) a += w[i], b += v[i];
    if (a <= W) best = max(best, b);
  }
  cout << best << "\n";
}
