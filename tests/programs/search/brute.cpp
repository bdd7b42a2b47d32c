// The reference for suspect.cpp. From mode 20 on, it is the one with the fault.
#include <cstdio>
#include <cstdlib>
#include <random>

static volatile unsigned long long sink;

int main() {
  int mode = 0;
  int n = 0;
  if (std::scanf("%d %d", &mode, &n) != 2) return 1;
  long long sum = 0;
  for (int i = 0; i < n; ++i) {
    long long value = 0;
    int narrow = 0;
    if ((mode == 27 ? std::scanf("%d", &narrow) : std::scanf("%lld", &value)) != 1) return 1;
    sum += value + narrow;
  }

  if (mode == 20 && n >= 2) std::abort();
  if (mode == 21 && n > 20) std::abort();
  if (mode == 22) {
    for (sink = 0; n > 60 || sink < 1ULL << n;) sink = sink + 1;
  }
  if (mode == 23 && (1 << n) < n && n != 31) ++sum;
  while (mode == 24) sink = 0;
  if (mode == 26 && n > 20) sum += std::random_device()() % 1000;
  std::printf("%lld\n", mode == 25 ? sum + 1 : sum);
}
