#include <cstdio>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) == 1) std::printf("%d\n", n * (n + 1) / 2);
}
