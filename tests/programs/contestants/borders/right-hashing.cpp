#include <bits/stdc++.h>
using namespace std;
using ull = unsigned long long;
const ull M = (1ULL << 61) - 1;
ull mix(ull x) {
  x += 0x9e3779b97f4a7c15;
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  return x ^ x >> 31;
}
const ull B =
    mix((ull) new char ^ chrono::high_resolution_clock::now().time_since_epoch().count()) %
        (M - 300) +
    256;
ull mul(ull a, ull b) {
  return (__uint128_t)a * b % M;
}
char s[500005];
int main() {
  scanf("%s", s + 1);
  int n = strlen(s + 1), c = 0;
  ull front = 0, back = 0, power = 1;
  for (int k = 1; k < n; k++, power = mul(power, B)) {
    front = (mul(front, B) + s[k]) % M;
    back = (back + mul(power, s[n + 1 - k])) % M;
    c += front == back;
  }
  cout << c << endl;
}
