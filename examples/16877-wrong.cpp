// Verdict: WA
// The list of moves stops one Fibonacci number short: 2,178,309 is missing, so the Grundy values
// are right for every pile below that and wrong for some above it.
#include <bits/stdc++.h>
using namespace std;

int fib[31];
int grundy[3000001];

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);

  int n;
  cin >> n;
  vector<int> p(n);
  for (int& x : p) cin >> x;
  int top = *max_element(p.begin(), p.end());

  fib[0] = fib[1] = 1;
  for (int i = 2; i <= 30; i++) fib[i] = fib[i - 1] + fib[i - 2];

  for (int i = 1; i <= top; i++) {
    int seen = 0;
    for (int j = 1; j <= 30 && fib[j] <= i; j++) seen |= 1 << grundy[i - fib[j]];
    grundy[i] = __builtin_ctz(~seen);
  }

  int total = 0;
  for (int x : p) total ^= grundy[x];
  cout << (total ? "koosaga" : "cubelover") << '\n';
}
