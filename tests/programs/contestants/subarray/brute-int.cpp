#include <bits/stdc++.h>
using namespace std;
int main() {
  int n;
  cin >> n;
  vector<int> a(n);
  for (auto& x : a) cin >> x;
  int best = INT_MIN;
  for (int l = 0; l < n; l++)
    for (int r = l; r < n; r++) best = max(best, accumulate(a.begin() + l, a.begin() + r + 1, 0));
  cout << best << endl;
}
