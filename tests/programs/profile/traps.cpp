// Programs that pass random inputs and are slow on a pattern. The first number picks one.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using Numbers = std::vector<long long>;

long long read() {
  long long value = 0;
  return std::scanf("%lld", &value) == 1 ? value : 0;
}

Numbers read_array() {
  Numbers numbers(read());
  for (long long& number : numbers) number = read();
  return numbers;
}

long long sound_sort() {
  Numbers numbers = read_array();
  std::stable_sort(numbers.begin(), numbers.end());
  return numbers[numbers.size() / 2];
}

long long growing_table() {
  std::unordered_map<long long, int> seen;
  long long pairs = 0;
  for (const long long number : read_array()) pairs += seen[number]++;  // hot: growing_table
  return pairs;
}

long long reserved_table() {
  std::unordered_set<long long> seen;
  seen.reserve(300000);
  for (const long long number : read_array()) seen.insert(number);  // hot: reserved_table
  return seen.size();
}

void quicksort(long long* first, long long* last) {
  while (last - first > 1) {
    long long* split = first;
    for (auto* at = first + 1; at < last; ++at) *at < *first ? std::swap(*++split, *at) : void();
    std::swap(*first, *split);
    quicksort(first, split);
    first = split + 1;
  }
}

long long first_pivot() {
  Numbers numbers = read_array();
  quicksort(numbers.data(), numbers.data() + numbers.size());
  return numbers[0];
}

long long counting_duplicates() {
  std::multiset<long long> seen;
  long long pairs = 0;
  for (long long queries = read(); queries > 0; --queries) {
    const long long kind = read();
    const long long number = read();
    if (kind == 1) seen.insert(number);
    if (kind == 2) pairs += seen.count(number);  // hot: counting_duplicates
  }
  return pairs;
}

std::vector<std::vector<int>> neighbours;
Numbers weight;
Numbers memo;

long long heaviest_path(int to) {
  if (memo[to] != 0) return memo[to];
  long long before = 0;
  for (const int from : neighbours[to]) before = std::max(before, heaviest_path(from));
  return memo[to] = before + weight[to - 1];
}

long long forgetful_memo() {
  weight = read_array();
  neighbours.resize(weight.size() + 1);
  memo.resize(weight.size() + 1);
  for (long long edges = read(); edges > 0; --edges) {
    const int from = read();
    neighbours[read()].push_back(from);
  }
  return heaviest_path(read());
}

int tally[1000001];

long long clearing_each_test() {
  long long pairs = 0;
  for (long long tests = read(); tests > 0; --tests) {
    std::memset(tally, 0, sizeof tally);  // hot: clearing_each_test
    for (const long long number : read_array()) pairs += tally[number]++;
  }
  return pairs;
}

long long marking_late() {
  const int rows = read();
  const int columns = read();
  Numbers open(rows * columns);
  for (long long& cell : open) cell = read() == 0;
  std::vector<int> queue = {0};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int cell = queue[head];
    open[cell] = 0;
    if (cell % columns + 1 < columns && open[cell + 1]) queue.push_back(cell + 1);
    if (cell / columns + 1 < rows && open[cell + columns]) queue.push_back(cell + columns);
  }
  return queue.size();
}

long long subtree_size(int vertex, int parent) {
  volatile char scratch[4000];
  scratch[vertex % 4000] = 1;
  long long size = 0;
  for (const int next : neighbours[vertex]) size += next == parent ? 0 : subtree_size(next, vertex);
  return size + scratch[vertex % 4000];
}

long long deep_recursion() {
  neighbours.resize(read() + 1);
  for (std::size_t edge = 2; edge < neighbours.size(); ++edge) {
    const int one = read();
    const int other = read();
    neighbours[one].push_back(other);
    neighbours[other].push_back(one);
  }
  return subtree_size(1, 0);
}

/// No family repeats these three numbers.
long long rescanning_a_motif() {
  const Numbers numbers = read_array();
  long long total = 0;
  for (std::size_t start = 0; start < numbers.size(); ++start) {
    std::size_t at = start;
    while (at + 2 < numbers.size() && numbers[at] == 61 && numbers[at + 1] == 17 &&
           numbers[at + 2] == 44) {
      at += 3;
    }
    total += at - start;
  }
  return total;
}

int main() {
  long long (*const programs[])() = {
      sound_sort,     growing_table,      reserved_table, first_pivot,    counting_duplicates,
      forgetful_memo, clearing_each_test, marking_late,   deep_recursion, rescanning_a_motif};
  std::printf("%lld\n", programs[read()]());
}
