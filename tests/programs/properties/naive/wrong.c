// The largest element.
#include <stdio.h>

int main(void) {
  int count = 0;
  int largest = -1000;
  scanf("%d", &count);
  for (int value = 0; count > 0 && scanf("%d", &value) == 1; --count) {
    if (value > largest) largest = value;
  }
  printf("%d\n", largest);
}
