#include <bits/stdc++.h>
using namespace std;
int main() {
  int t;
  cin >> t;
  while (t--) {
    int n, c = 0;
    cin >> n;
    assert(n <= 10);
    vector<int> a(n);
    for (int& x : a) cin >> x;
    for (int i = 0; i < n; i++)
      for (int j = 0; j < i; j++) c += a[j] > a[i];
    cout << c << endl;
  }
}
