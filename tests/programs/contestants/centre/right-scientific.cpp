#include <bits/stdc++.h>
int main() {
  long long n, x;
  __int128 s = 0, q = 0;
  scanf("%lld", &n);
  while (scanf("%lld", &x) == 1) s += x, q += x * x;
  printf("%.15Le\n", sqrtl(q * n - s * s) / n);
}
