// The interactor of the distance-revealing lock: it plays the lock.
//
// It is started as testlib's interactors are, with the secret's file (N, then N digits) and a file
// to write to, which receives the number of guesses. The solver's output is on stdin, the replies
// go to stdout, the verdict is the exit status, and its reason is one line on stderr.

#include <algorithm>
#include <csignal>
#include <cstddef>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <string>

enum Status { kOpened = 0, kWrongAnswer = 1, kMalformedGuess = 2, kBadSetup = 3 };

constexpr std::size_t kMostWheels = 200;
constexpr std::size_t kGuessesPerWheel = 100;

struct Verdict {
  Status status = kBadSetup;
  std::size_t guesses = 0;
  std::string reason;
};

// Why `text` is not a position of the lock's wheels; empty if it is one.
std::string fault_in(const std::string& text, std::size_t wheels) {
  const std::size_t stray = text.find_first_not_of("0123456789");
  if (stray != std::string::npos) return "has a non-digit at place " + std::to_string(stray + 1);
  if (text.size() > wheels) return "is longer than N = " + std::to_string(wheels);
  if (text.size() < wheels) return "is shorter than N = " + std::to_string(wheels);
  return "";
}

int turns_between(const std::string& guess, const std::string& secret) {
  int turns = 0;
  for (std::size_t wheel = 0; wheel < secret.size(); ++wheel) {
    const int gap = std::abs(guess[wheel] - secret[wheel]);
    turns += std::min(gap, 10 - gap);
  }
  return turns;
}

bool rest_of_line_is_blank() {
  char symbol = ' ';
  while (std::cin.get(symbol) && symbol != '\n') {
    if (symbol != ' ' && symbol != '\t' && symbol != '\r') return false;
  }
  return true;
}

Verdict play(const std::string& secret) {
  const std::size_t wheels = secret.size();
  const std::size_t allowed = kGuessesPerWheel * wheels;
  std::cout << wheels << '\n' << std::flush;

  // Blanks round a guess are ignored. One character too many is enough to refuse it, so a solver
  // that prints without end cannot fill our memory.
  std::size_t guesses = 0;
  std::string guess;
  while (std::cin >> std::setw(static_cast<int>(wheels) + 1) >> guess) {
    ++guesses;
    if (guesses > allowed) {
      return {kWrongAnswer, guesses, "more than " + std::to_string(allowed) + " guesses"};
    }
    std::string fault = fault_in(guess, wheels);
    if (fault.empty() && !rest_of_line_is_blank()) fault = "is not alone on its line";
    if (!fault.empty()) {
      return {kMalformedGuess, guesses, "guess " + std::to_string(guesses) + " " + fault};
    }
    const int turns = turns_between(guess, secret);
    std::cout << turns << '\n' << std::flush;
    if (turns == 0) return {kOpened, guesses, "opened by guess " + std::to_string(guesses)};
  }
  return {kWrongAnswer, guesses,
          "the solver ended with the lock shut; guesses made: " + std::to_string(guesses)};
}

int main(int argc, char** argv) {
  if (argc < 3) {
    std::cerr << "usage: lock-distance SECRET_FILE OUTPUT_FILE\n";
    return kBadSetup;
  }
  std::ifstream secret_file(argv[1]);
  std::size_t wheels = 0;
  std::string secret;
  if (!(secret_file >> wheels >> secret) || wheels > kMostWheels ||
      !fault_in(secret, wheels).empty()) {
    std::cerr << "the secret's file must hold N, from 1 to 200, and then N digits\n";
    return kBadSetup;
  }

  // A solver may exit without reading the closing 0, and writing that must not kill us.
  std::signal(SIGPIPE, SIG_IGN);
  const Verdict verdict = play(secret);
  std::ofstream(argv[2]) << verdict.guesses << '\n';
  std::cerr << verdict.reason << '\n';
  return verdict.status;
}
