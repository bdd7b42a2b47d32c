#include <stdio.h>

int free[10], strlen;

int main(void) {
  while (scanf("%d", &free[1]) == 1) strlen += free[1];
  printf("%d\n", strlen);
}
