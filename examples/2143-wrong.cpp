// Verdict: WA
// The loop gives up once a sum from A is past T, as if the elements were all positive. A negative
// sum from B can still bring the total back down.
#include <bits/stdc++.h>
using namespace std;

vector<long long> readSums() {
  int n;
  cin >> n;
  vector<long long> prefix(n + 1), sums;
  for (int i = 1; i <= n; i++) {
    cin >> prefix[i];
    prefix[i] += prefix[i - 1];
    for (int j = 0; j < i; j++) sums.push_back(prefix[i] - prefix[j]);
  }
  sort(sums.begin(), sums.end());
  return sums;
}

int main() {
  long long t;
  cin >> t;
  vector<long long> a = readSums();
  vector<long long> b = readSums();

  long long answer = 0;
  for (long long x : a) {
    if (x > t) break;
    answer += upper_bound(b.begin(), b.end(), t - x) - lower_bound(b.begin(), b.end(), t - x);
  }
  cout << answer << '\n';
}
