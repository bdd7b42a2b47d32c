#include <stdio.h>
#include <string.h>
int count;
char s[32];
int main() {
  scanf("%s", s);
  int n = strlen(s);
  for (int k = 1; k < n; k++) count += !memcmp(s, s + n - k, k);
  printf("%d\n", count);
}
