#include <iostream>
long long f[200] = {1, 2};
int main() {
  int n;
  std::cin >> n;
  for (int i = 2; i <= n; i++) f[i] = f[i - 1] + f[i - 2];
  std::cout << f[n] % 1000000007 << std::endl;
}
