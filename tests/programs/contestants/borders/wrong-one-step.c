#include <stdio.h>
char s[500002];
int f[500002];
int main() {
  int i, c = 0;
  scanf("%s", s);
  for (i = 1; s[i]; i++) {
    int j = f[i - 1];
    if (j && s[i] != s[j]) j = f[j - 1];
    f[i] = j + (s[i] == s[j]);
  }
  for (i = f[i - 1]; i; i = f[i - 1]) c++;
  printf("%d\n", c);
}
