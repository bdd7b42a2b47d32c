#include <bits/stdc++.h>
using namespace std;
struct Node {
  long long sum, prefix, suffix, best;
} tree[1 << 22];
vector<long long> a;
Node build(int at, int l, int r) {
  if (l == r) return tree[at] = {a[l], a[l], a[l], a[l]};
  Node x = build(at << 1, l, l + r >> 1), y = build(at << 1 | 1, (l + r >> 1) + 1, r);
  return tree[at] = {x.sum + y.sum, max(x.prefix, x.sum + y.prefix),
                     max(y.suffix, y.sum + x.suffix), max({x.best, y.best, x.suffix + y.prefix})};
}
int main() {
  ios::sync_with_stdio(false);
  string line;
  getline(cin, line);
  getline(cin, line);
  stringstream words(line);
  for (string word; getline(words, word, ' ');) a.push_back(stoll(word));
  printf("%lld\n", build(1, 0, a.size() - 1).best);
}
