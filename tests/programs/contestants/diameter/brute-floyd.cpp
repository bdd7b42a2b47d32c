#include <bits/stdc++.h>
using namespace std;
int d[12][12];
int main() {
  int n, best = 0;
  cin >> n;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++) d[i][j] = i == j ? 0 : 1e9;
  for (int i = 1, u, v; i < n; i++) cin >> u >> v, d[u][v] = d[v][u] = 1;
  for (int k = 1; k <= n; k++)
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= n; j++) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++) best = max(best, d[i][j]);
  cout << best;
}
