#include <stdio.h>
#define MOD 1000000007ull
int main(void) {
  unsigned n;
  unsigned long long a = 0, b = 1;
  scanf("%u", &n);
  for (unsigned bit = ~(~0u >> 1); bit; bit >>= 1) {
    unsigned long long even = a * (2 * b - a + MOD) % MOD, odd = (a * a + b * b) % MOD;
    if ((n + 2) & bit)
      a = odd, b = (even + odd) % MOD;
    else
      a = even, b = odd;
  }
  printf("%llu\n", a);
}
