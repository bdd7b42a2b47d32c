// Builds tables before it reads "N MEGABYTES". It checks and spoils a part of each table that
// depends on N, dirties that much more memory, and prints N + 1 if all was as it had been built.
#include <cstdio>
#include <vector>

constexpr int kSize = 1 << 20;
int global[kSize];
volatile char spare[100 << 20];

int main() {
  int local[2000];
  std::vector<int> small(kSize);
  std::vector<int> mapped(9 * kSize);
  for (int index = 0; index < kSize; ++index) {
    global[index] = small[index] = mapped[9 * index] = local[index % 2000] = index % 2000 + 1;
  }

  int n = 0;
  long megabytes = 0;
  if (std::scanf("%d %ld", &n, &megabytes) != 2) return 1;
  bool clean = true;
  for (int index = n; index < n + 1500; index += 7) {
    const int wanted = index % 2000 + 1;
    clean &= global[index]-- == wanted && small[index]-- == wanted &&
             mapped[9 * index]-- == wanted && mapped[9 * index + 1]-- == 0 &&
             local[index % 2000]-- == wanted;
  }
  for (long at = 0; at < megabytes << 20; at += 4096) clean &= spare[at] == 0, spare[at] = 1;
  std::printf("%d\n", clean ? n + 1 : -1);
}
