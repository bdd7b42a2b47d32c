#include <stdio.h>
void read_all(int* a, int n) {
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
}
int count(int* a, int n) {
  int c = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++) c += a[j] > a[i];
  return c;
}
int t, n, a[10];
int main() {
  for (scanf("%d", &t); t-- > 0; printf("%d\n", count(a, n))) scanf("%d", &n), read_all(a, n);
}
