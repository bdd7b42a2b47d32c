// Verdict: WA
// A building joins the queue only when its finish time goes up, and that starts at 0. One that
// takes no time, after others that take none, never joins it, and the buildings that wait for it
// are never reached.
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);

  int t;
  cin >> t;
  while (t--) {
    int n, k, w;
    cin >> n >> k;
    vector<int> cost(n + 1), indegree(n + 1), finish(n + 1), queued(n + 1);
    vector<vector<int>> adj(n + 1);
    for (int i = 1; i <= n; i++) cin >> cost[i];
    while (k--) {
      int x, y;
      cin >> x >> y;
      adj[x].push_back(y);
      indegree[y]++;
    }
    cin >> w;

    queue<int> q;
    for (int i = 1; i <= n; i++) {
      if (indegree[i] == 0) {
        finish[i] = cost[i];
        q.push(i);
      }
    }
    while (!q.empty()) {
      int cur = q.front();
      q.pop();
      queued[cur] = 0;
      for (int nxt : adj[cur]) {
        if (finish[nxt] < finish[cur] + cost[nxt]) {
          finish[nxt] = finish[cur] + cost[nxt];
          if (!queued[nxt]) q.push(nxt);
          queued[nxt] = 1;
        }
      }
    }
    cout << finish[w] << '\n';
  }
}
