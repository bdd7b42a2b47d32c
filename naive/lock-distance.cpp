// The distance-revealing lock, by trying all ten digits on one wheel at a time.
//
// While the other wheels stay at 0, the reply is smallest when this wheel shows its secret digit.
//
// Cost: at most 10 N + 1 guesses.

#include <cstdlib>
#include <iostream>
#include <limits>
#include <string>

// Any guess may open the lock, and that ends the program.
int ask(const std::string& guess) {
  std::cout << guess << '\n' << std::flush;
  int reply = 0;
  if (!(std::cin >> reply) || reply == 0) std::exit(0);
  return reply;
}

int main() {
  int wheels = 0;
  std::cin >> wheels;
  std::string secret(wheels, '0');
  for (int wheel = 0; wheel < wheels; ++wheel) {
    std::string guess(wheels, '0');
    int smallest_reply = std::numeric_limits<int>::max();
    for (char digit = '0'; digit <= '9'; ++digit) {
      guess[wheel] = digit;
      const int reply = ask(guess);
      if (reply < smallest_reply) {
        smallest_reply = reply;
        secret[wheel] = digit;
      }
    }
  }
  ask(secret);
}
