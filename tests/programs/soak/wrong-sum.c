/* Forgets a value that is one more than the last. */
#include <stdio.h>

int main(void) {
  long long n, x, last = -2, sum = 0;
  if (scanf("%lld", &n) != 1) return 1;
  for (; n-- > 0 && scanf("%lld", &x) == 1; last = x) sum += x == last + 1 ? 0 : x;
  printf("%lld\n", sum);
}
