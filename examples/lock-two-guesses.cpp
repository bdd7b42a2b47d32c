// The distance-revealing lock, in two guesses a digit.
// Verdict: AC
//
// Guess all zeros once, as a reference. Turning one wheel to 5 changes its distance d to 5 - d, so
// the change in the reply gives d, and the digit is d or 10 - d. Turning it to 4 tells which.
//
// Cost: at most 2 N + 2 guesses.

#include <cstdlib>
#include <iostream>
#include <string>

// Shows `digits` to the lock and returns its distance from the secret, unless it opens.
int distance_of(const std::string& digits) {
  std::cout << digits << '\n' << std::flush;
  int distance = 0;
  std::cin >> distance;
  if (distance == 0) std::exit(0);
  return distance;
}

int main() {
  int wheels = 0;
  std::cin >> wheels;
  const std::string zeros(wheels, '0');
  const int reference = distance_of(zeros);

  std::string secret;
  for (int wheel = 0; wheel < wheels; ++wheel) {
    std::string probe = zeros;
    probe[wheel] = '5';
    const int from_zero = (5 - (distance_of(probe) - reference)) / 2;
    probe[wheel] = '4';
    const int from_four = from_zero + (distance_of(probe) - reference);
    const int digit = from_four == std::abs(from_zero - 4) ? from_zero : 10 - from_zero;
    secret += static_cast<char>('0' + digit);
  }
  distance_of(secret);
}
