#include <stdio.h>
int main() {
  int n, c = 0;
  scanf("%d", &n);
  for (int m = 0; m < 1 << n; m++) c += !(m & m >> 1);
  printf("%d\n", c);
}
