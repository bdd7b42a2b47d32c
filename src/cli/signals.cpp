#include "cli/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

#include "base/interrupt.hpp"
#include "report/attempt.hpp"

namespace refute {
namespace {

std::atomic<std::time_t> first_signal_at{0};

void on_stop_signal(int /*number*/) {
  // Asking again, after a wait, means "now". Tools such as timeout(1) ask twice at once.
  constexpr std::time_t kPatience = 3;
  const std::time_t now = std::time(nullptr);
  if (first_signal_at == 0) first_signal_at = now;
  if (now - first_signal_at >= kPatience) ::_exit(kExitInterrupted);
  interrupted = true;
}

void handle_signal(int number, void (*handler)(int)) {
  struct sigaction action{};
  ::sigaction(number, nullptr, &action);
  if (number == SIGHUP && action.sa_handler == SIG_IGN) return;  // under nohup
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  ::sigaction(number, &action, nullptr);
}

}  // namespace

void catch_signals() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) handle_signal(number, on_stop_signal);
  // Handled, not ignored: the programs that we start would inherit an ignored signal.
  for (const int number : {SIGPIPE, SIGXFSZ}) handle_signal(number, [](int) {});
  handle_signal(SIGCHLD, SIG_DFL);
}

bool signalled() {
  return first_signal_at != 0;
}

}  // namespace refute
