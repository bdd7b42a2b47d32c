// Replaces only the plainest operator new and delete, and uses every other form.
#include <algorithm>
#include <cstdio>
#include <vector>

alignas(16) static char arena[1 << 20];
static std::size_t used;

void* operator new(std::size_t bytes) {
  used += (bytes + 15) / 16 * 16;
  return arena + sizeof arena - used;
}

void operator delete(void*) noexcept {}

int main() {
  std::vector<int> numbers;
  for (int number; std::scanf("%d", &number) == 1;) numbers.push_back(number);
  std::stable_sort(numbers.begin(), numbers.end());
  int* sum = new int[1]();
  for (const int number : numbers) *sum += number;
  std::printf("%d\n", *sum);
  delete[] sum;
}
