// The manual page, written from the same tables that the parser reads.

#include <fmt/core.h>

#include "base/replace.hpp"
#include "cli/command.hpp"
#include "cli/output.hpp"
#include "cli/parser.hpp"

namespace refute {
namespace {

constexpr std::string_view kManualEnd = R"(.SH ENVIRONMENT
.TP
.B XDG_CACHE_HOME
Built programs are kept in its folder \fIrefute\fR (default: \fI~/.cache\fR).
.TP
.B REFUTE_CACHE_MB
The size of that cache (default: 2048).
.TP
.B NO_COLOR
Turns colour off.
.SH FILES
.TP
.I problems.toml
Marks a workspace: the nearest one above the working folder or the program.
.TP
.I PREFIX/share/refute
The catalogue.
.TP
.I PREFIX/share/doc/refute
The full manual, with the shape language in \fIshapes.md\fR.
)";

/// One line of text, in which roff finds no request or escape.
std::string roff(const std::string& text) {
  return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string roff_entries(const FlagGroup& group) {
  std::string text;
  for (const Flag& flag : group.flags) {
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(replaced(flag.names, ",", ", ")),
                        roff(flag.value), roff(flag.help));
  }
  return text;
}

std::string roff_section(const Command& command) {
  std::string usage;
  std::string entries;
  for (const Operand& operand : command.operands) {
    const std::string name = operand.name + (operand.many ? "..." : "");
    usage += operand.required ? ' ' + name : " [" + name + ']';
    entries += fmt::format(".TP\n.I {}\n{}\n", operand.name, roff(operand.help));
  }
  for (const FlagGroup& group : command.flags) entries += roff_entries(group);
  std::string examples;
  for (const std::string& example : command.examples) examples += roff("refute " + example) + '\n';
  return fmt::format(".SS refute {}{}\n{}.\n.IP\n.EX\n{}.EE\n{}", command.name, usage,
                     roff(command.summary), examples, entries);
}

std::string manual_page() {
  std::string sections;
  for (const Command& command : all_commands()) sections += roff_section(command);
  return fmt::format(R"(.TH REFUTE 1 "" "{}"
.SH NAME
refute \- a stress tester for competitive programming
.SH SYNOPSIS
.B refute
.I COMMAND
[\fIOPTIONS\fR] [\fIOPERANDS\fR]
.SH DESCRIPTION
{}
Every command takes \fB\-\-help\fR, and:
{}.SH COMMANDS
{}.SH EXIT STATUS
{}
{})",
                     version_text(), roff(kAbout), roff_entries(common_flags()), sections,
                     roff(kExitStatuses), kManualEnd);
}

}  // namespace

Command manual_command() {
  return {"manual",
          "Print the manual page, for man",
          {},
          {},
          {"manual | man -l -"},
          [](const Arguments& arguments) {
            print_document(manual_page(), arguments.json);
            return 0;
          }};
}

}  // namespace refute
