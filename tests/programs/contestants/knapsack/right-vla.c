#include <stdio.h>
#include <string.h>
int main(void) {
  int n, W;
  scanf("%d%d", &n, &W);
  long long dp[W + 1];
  memset(dp, 0, sizeof dp);
  for (int w, v; n--;) {
    scanf("%d%d", &w, &v);
    for (int j = W; j >= w; j--)
      if (dp[j - w] + v > dp[j]) dp[j] = dp[j - w] + v;
  }
  printf("%lld\n", dp[W]);
  return 0;
}
