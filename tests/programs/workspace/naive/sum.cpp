#include <cstdio>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  int sum = 0;
  while (n > 0) sum += n--;
  std::printf("%d\n", sum);
}
