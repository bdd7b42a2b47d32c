#include <math.h>
#include <stdio.h>
int main() {
  double n, x, s = 0, q = 0;
  scanf("%lf", &n);
  while (scanf("%lf", &x) == 1) s += x / n, q += x * x / n;
  printf("%.9f\n", sqrt(q - s * s));
}
