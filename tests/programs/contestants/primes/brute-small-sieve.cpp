#include <bits/stdc++.h>
using namespace std;
int main() {
  vector<int> prime(1001, 1);
  prime[1] = 0;
  for (int i = 2; i <= 1000; i++)
    for (int j = 2 * i; j <= 1000; j += i) prime[j] = 0;
  int q, l, r;
  for (cin >> q; q--;)
    cin >> l >> r, cout << count(prime.begin() + l, prime.begin() + r + 1, 1) << "\n";
}
