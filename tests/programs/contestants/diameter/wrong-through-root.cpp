#include <bits/stdc++.h>
using namespace std;
vector<int> g[200001];
int depth(int u, int p) {
  int d = 0;
  for (int v : g[u])
    if (v != p) d = max(d, depth(v, u) + 1);
  return d;
}
int main() {
  int n;
  cin >> n;
  for (int i = 1, u, v; i < n; i++) cin >> u >> v, g[u].push_back(v), g[v].push_back(u);
  vector<int> d{0, 0};
  for (int v : g[1]) d.push_back(depth(v, 1) + 1);
  sort(d.rbegin(), d.rend());
  cout << d[0] + d[1];
}
