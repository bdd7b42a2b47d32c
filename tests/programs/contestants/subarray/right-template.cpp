#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
#pragma GCC target("avx2,bmi,bmi2,popcnt")
using namespace std;
#define int long long
#define endl '\n'
#define rep(i, a, b) for (int i = (a); i < (b); ++i)
#define all(x) begin(x), end(x)
#ifndef ONLINE_JUDGE
#include "debug.h"
#else
#define dbg(...) 42
#endif
const int INF = 0x3f3f3f3f3f3f3f3f;
template <class T>
bool chmax(T& a, const T& b) {
  return a < b ? a = b, 1 : 0;
}
template <class T>
istream& operator>>(istream& in, vector<T>& v) {
  for (auto& x : v) in >> x;
  return in;
}
mt19937_64 rng(chrono::steady_clock::now().time_since_epoch().count());
void solve() {
  int n;
  cin >> n;
  vector<int> a(n);
  cin >> a;
  int best = -INF, run = 0;
  rep(i, 0, n) run = max(run, 0LL) + a[i], chmax(best, run);
  dbg(best);
  cout << best << endl;
}
signed main() {
  cin.tie(0)->sync_with_stdio(0);
  cin.exceptions(cin.failbit);
  if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);
  int t = 1;
  while (t--) solve();
  cerr << "Time: " << 1.0 * clock() / CLOCKS_PER_SEC << "s\n";
}
