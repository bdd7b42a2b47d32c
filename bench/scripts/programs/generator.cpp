// What a contestant would write for the shell loop. The argument is the seed.
#include <iostream>
#include <random>
#include <string>

int main(int argc, char** argv) {
  std::mt19937 random(argc > 1 ? std::stoi(argv[1]) : 0);
  const int count = std::uniform_int_distribution(1, 20)(random);
  std::cout << count << '\n';
  for (int at = 1; at <= count; ++at) {
    std::cout << std::uniform_int_distribution(-5000, 5000)(random) << (at < count ? ' ' : '\n');
  }
}
