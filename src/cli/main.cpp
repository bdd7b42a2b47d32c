#include <unistd.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/descriptor.hpp"
#include "base/last_words.hpp"
#include "cli/attempts.hpp"
#include "cli/output.hpp"
#include "cli/parser.hpp"
#include "cli/signals.hpp"
#include "report/json.hpp"

int main(int argc, char** argv) {
  using namespace refute;
  catch_signals();
  const std::vector<std::string> words(argv, argv + argc);
  const bool wants_json = std::ranges::count(words, "--json") > 0;
  last_words_for = [wants_json](const Error& error) {
    return LastWords{wants_json ? json_of(error) : "", error_line(error)};
  };
  try {
    const auto invocation = parse_command_line(words);
    return invocation ? invocation->command.run(invocation->arguments) : 0;
  } catch (const std::exception& exception) {
    const Error error = error_from(exception);
    const LastWords last = last_words_for(error);
    print_error_text(last.errors);
    write_all(STDOUT_FILENO, last.output);
    return signalled() ? kExitInterrupted : static_cast<int>(error.blame());
  }
}
