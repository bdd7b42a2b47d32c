#include <bits/stdc++.h>
using namespace std;
const int N = 1e7 + 1;
bitset<N> composite;
int below[N];
int ready = [] {
  for (long long i = 2; i < N; i++) {
    below[i] = below[i - 1] + !composite[i];
    if (!composite[i])
      for (long long j = i * i; j < N; j += i) composite[j] = 1;
  }
  return 0;
}();
int main() {
  ios::sync_with_stdio(0), cin.tie(0);
  int q, l, r;
  for (cin >> q; q--;) cin >> l >> r, cout << below[r] - below[l - 1] << '\n';
}
