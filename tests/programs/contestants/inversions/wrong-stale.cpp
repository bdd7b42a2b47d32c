#include <bits/stdc++.h>
using namespace std;
int fen[200002];
int main() {
  int t;
  scanf("%d", &t);
  while (t--) {
    int n;
    scanf("%d", &n);
    vector<pair<int, int>> a(n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i].first), a[i].second = i + 1;
    sort(a.rbegin(), a.rend());
    fill(fen, fen + n, 0);
    long long c = 0;
    for (auto [x, i] : a) {
      for (int j = i; j; j &= j - 1) c += fen[j];
      for (; i <= n; i += i & -i) fen[i]++;
    }
    printf("%lld\n", c);
  }
}
