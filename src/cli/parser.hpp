#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace refute {

struct Invocation {
  Command command;
  Arguments arguments;
};

/// Reads a command line, the program's name first. Gives nothing if it has printed the help or the
/// version. A mistake is the user's error.
std::optional<Invocation> parse_command_line(const std::vector<std::string>& words);

}  // namespace refute
