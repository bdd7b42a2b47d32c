#include <bits/stdc++.h>
using namespace std;
namespace io {
char buffer[1 << 16], *p1, *p2;
#define gc() \
  (p1 == p2 && (p2 = (p1 = buffer) + fread(buffer, 1, 1 << 16, stdin), p1 == p2) ? EOF : *p1++)
inline int read() {
  int x = 0, c = gc();
  while (!isdigit(c)) c = gc();
  while (isdigit(c)) x = x * 10 + c - 48, c = gc();
  return x;
}
struct Flusher {
  string text;
  ~Flusher() { fwrite(text.data(), 1, text.size(), stdout); }
} out;
}  // namespace io
vector<int> g[1000005];
int n = io::read();
int main() {
  for (int i = 1; i < n; i++) {
    int u = io::read(), v = io::read();
    g[u].push_back(v);
    g[v].push_back(u);
  }
  int best = 0;
  function<int(int, int)> dfs = [&](int u, int p) {
    int deep = 0;
    for (int v : g[u])
      if (v ^ p) {
        int d = dfs(v, u) + 1;
        best = max(best, deep + d);
        deep = max(deep, d);
      }
    return deep;
  };
  dfs(1, 0);
  io::out.text = to_string(best);
}
