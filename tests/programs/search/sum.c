/* What suspect.cpp and brute.cpp should print, in every mode. */
#include <stdio.h>

int main(void) {
  long long sum = 0;
  long long value = 0;
  if (scanf("%*d %*d") == EOF) return 1;
  while (scanf("%lld", &value) == 1) sum += value;
  printf("%lld\n", sum);
  return 0;
}
