#include <unistd.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/descriptor.hpp"
#include "cli/attempts.hpp"
#include "cli/output.hpp"
#include "cli/parser.hpp"
#include "cli/signals.hpp"
#include "report/json.hpp"

int main(int argc, char** argv) {
  using namespace refute;
  catch_signals();
  const std::vector<std::string> words(argv, argv + argc);
  try {
    const auto invocation = parse_command_line(words);
    return invocation ? invocation->command.run(invocation->arguments) : 0;
  } catch (const std::exception& exception) {
    const Error error = error_from(exception);
    print_error(error);
    if (std::ranges::count(words, "--json") > 0) write_all(STDOUT_FILENO, json_of(error));
    return signalled() ? kExitInterrupted : static_cast<int>(error.blame());
  }
}
