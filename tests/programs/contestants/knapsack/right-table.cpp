#include <bits/stdc++.h>
using namespace std;
long long dp[101][100001];
int n, W, w[101], v[101];
long long go(int i, int room) {
  if (i == n) return 0;
  long long& ret = dp[i][room];
  if (~ret) return ret;
  ret = go(i + 1, room);
  if (room >= w[i]) ret = max(ret, go(i + 1, room - w[i]) + v[i]);
  return ret;
}
int main() {
  memset(dp, -1, sizeof dp);
  scanf("%d %d", &n, &W);
  for (int i = 0; i < n; i++) scanf("%d %d", w + i, v + i);
  return !printf("%lld\n", go(0, W));
}
