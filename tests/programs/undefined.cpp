// Commits the fault that its input names, on the line marked with that name.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <numeric>
#include <vector>

char what[32];
int table[10];
int grid[4][5];

bool is(const char* name) {
  return std::strcmp(what, name) == 0;
}

__attribute__((noinline)) int last_of(const int* values, int count) {
  return values[count];  // pointer
}

/// Not all of this is strictly defined, but contestants do it and it does no harm.
int harmless(int n) {
  std::fill(&grid[0][0], &grid[3][5], 1);
  std::fill(&grid[0][0], &grid[4][0], 2);
  std::fill(grid[0], grid[4], 3);
  std::sort(&table[0], &table[n]);
  std::vector<int> empty;
  std::memset(empty.data(), 0, 0);
  int none[n - 10 + 0 * sizeof empty];
  const int* from_one = table - 1;
  char bytes[16] = {};
  int* leaked = new int[n]();
  delete new int[n];
  return (1 << (n + 21) < 0) + (-n << 1) + static_cast<int>(sizeof none) + from_one[1] + leaked[0] +
         *reinterpret_cast<int*>(bytes + n - 9) + (4'000'000'000U * n > 0) + (1.0 / (n - 10) > 0);
}

int main() {
  int n = 0;
  if (std::scanf("%31s %d", what, &n) != 2) return 1;
  std::vector<int> values(n);
  int result = 0;
  if (is("overflow")) result = 2'147'483'640 + n;  // overflow
  if (is("row")) result = grid[n - 6][0];          // row
  if (is("array")) table[n] = 1;                   // array
  if (is("vector")) result = values[n];            // vector
  if (is("shift")) result = 1 << (4 * n);          // shift
  if (is("pointer")) result = last_of(values.data(), n);
  if (is("null")) *reinterpret_cast<volatile int*>(n - 10L) = 1;       // null
  if (is("throw")) result = values.at(n);                              // throw
  if (is("sum")) result = std::accumulate(&n, &n + 1, 2'147'483'640);  // sum
  if (is("harmless")) result = harmless(n);
  if (is("local")) {
    volatile int unset[8];
    result = unset[n - 7];
  }
  if (is("heap")) result = static_cast<volatile int*>(std::malloc(4000))[n];
  if (is("loop")) {
    for (int step = 0; step < n; ++step) {
      values.push_back(step);  // loop
      if (step * step == 1234568) {
        std::puts("never");  // never
      }
    }
  }
  std::printf("%d\n", result);  // always
}
