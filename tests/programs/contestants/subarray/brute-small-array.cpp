#include <cstdio>
long long a[105];
int n;
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%lld", a + i);
  long long best = *a;
  for (long long* l = a; l < a + n; l++) {
    long long s = 0;
    for (long long* r = l; r < a + n; r++)
      if ((s += *r) > best) best = s;
  }
  printf("%lld\n", best);
}
