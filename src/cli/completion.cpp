// Shell completion, written from the same tables that the parser reads.

#include <fmt/core.h>

#include <set>

#include "base/replace.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/output.hpp"
#include "cli/parser.hpp"
#include "problem/library.hpp"

namespace refute {
namespace {

constexpr std::string_view kListProblems = "refute completion problems 2>/dev/null";

/// How one shell offers each kind of value. `choices` takes the words.
struct Offers {
  std::string files;
  std::string folders;
  std::string problems;
  std::string choices;
  std::string nothing;

  std::string of(const Flag& flag) const {
    if (flag.value.starts_with("FILE")) return files;
    if (flag.value == "DIR") return folders;
    if (flag.names.ends_with("--problem")) return problems;
    if (!contains(flag.value, "|")) return nothing;
    return fmt::format(fmt::runtime(choices), replaced(flag.value, "|", " "));
  }
};

std::vector<Flag> every_flag(const Command& command) {
  std::vector<Flag> flags = common_flags().flags;
  for (const FlagGroup& group : command.flags) {
    flags.insert(flags.end(), group.flags.begin(), group.flags.end());
  }
  flags.push_back({"-h,--help", "", "Print the help and exit", {}});
  return flags;
}

std::vector<std::string> spellings_of(const Flag& flag) {
  return words_of(replaced(flag.names, ",", " "));
}

std::string bash_script() {
  const Offers offers{"compopt -o default", "compopt -o dirnames",
                      fmt::format("mapfile -t words < <({})", kListProblems), "words=({})", ":"};
  std::string names;
  std::string cases;
  for (const Command& command : all_commands()) {
    names += command.name + ' ';
    std::string flags;
    cases += fmt::format("    {})\n      case $3 in\n", command.name);
    for (const Flag& flag : every_flag(command)) {
      flags += ' ' + replaced(flag.names, ",", " ");
      if (flag.value.empty()) continue;
      cases +=
          fmt::format("        {}) {} ;;\n", replaced(flag.names, ",", " | "), offers.of(flag));
    }
    cases += fmt::format("        *) if [[ $2 == -* ]]; then words=({}); else {}; fi ;;\n",
                         flags.substr(1), offers.files);
    cases += "      esac\n      ;;\n";
  }
  return fmt::format(R"bash(# shellcheck shell=bash
_refute() {{
  local command=${{COMP_WORDS[1]}} words=() word
  ((COMP_CWORD > 1)) || command=''
  COMPREPLY=()
  case $command in
    '') words=({}--help --version) ;;
{}  esac
  # Not compgen -W, which would expand the names of problems.
  for word in "${{words[@]}}"; do
    if [[ $word == "$2"* ]]; then COMPREPLY+=("$(printf %q "$word")"); fi
  done
}}
complete -F _refute refute
)bash",
                     names, cases);
}

/// For the inside of single quotes, where `_arguments` gives brackets and colons a meaning.
std::string zsh_text(std::string text) {
  for (const std::string special : {"\\", "[", "]", ":"})
    replace_all(text, special, "\\" + special);
  return replaced(text, "'", R"('\'')");
}

std::string zsh_script() {
  const Offers offers{"_files", "_files -/",
                      fmt::format("{{compadd -- ${{(f)\"$({})\"}}}}", kListProblems), "({})", " "};
  std::string names;
  std::string cases;
  for (const Command& command : all_commands()) {
    names += fmt::format("    '{}:{}'\n", command.name, zsh_text(command.summary));
    cases += fmt::format("  {})\n    _arguments", command.name);
    for (const Flag& flag : every_flag(command)) {
      const std::string value =
          flag.value.empty() ? "" : fmt::format(":{}:{}", flag.value, offers.of(flag));
      for (const std::string& spelling : spellings_of(flag)) {
        cases += fmt::format(" \\\n      '{}[{}]{}'", spelling, zsh_text(flag.help), value);
      }
    }
    cases += command.operands.empty() ? "\n    ;;\n" : " \\\n      '*:file:_files'\n    ;;\n";
  }
  return fmt::format(R"(#compdef refute
if ((CURRENT == 2)); then
  local -a known=(
{}  )
  _describe command known
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     names, cases);
}

std::string fish_text(const std::string& text) {
  return '\'' + replaced(replaced(text, "\\", "\\\\"), "'", "\\'") + '\'';
}

std::string fish_script() {
  const Offers offers{"-r -F", "-x -a '(__fish_complete_directories)'",
                      fmt::format("-x -a '({})'", kListProblems), "-x -a '{}'", "-x"};
  std::string script = "complete -c refute -n __fish_use_subcommand -l help -l version\n";
  for (const Command& command : all_commands()) {
    script += fmt::format("complete -c refute -n __fish_use_subcommand -f -a {} -d {}\n",
                          command.name, fish_text(command.summary));
    for (const Flag& flag : every_flag(command)) {
      script += fmt::format("complete -c refute -n '__fish_seen_subcommand_from {}'", command.name);
      for (const std::string& spelling : spellings_of(flag)) {
        script +=
            spelling.starts_with("--") ? " -l " + spelling.substr(2) : " -s " + spelling.substr(1);
      }
      if (!flag.value.empty()) script += ' ' + offers.of(flag);
      script += fmt::format(" -d {}\n", fish_text(flag.help));
    }
  }
  return script;
}

std::string problem_names() {
  const Library library;
  std::set<std::string> names;
  for (const Workspace& workspace : library.workspaces()) {
    for (const std::string& name : workspace.names()) names.insert(name);
  }
  std::string lines;
  for (const std::string& name : names) lines += name + '\n';
  return lines;
}

std::string completion_text(const std::string& shell) {
  if (shell == "bash") return bash_script();
  if (shell == "zsh") return zsh_script();
  if (shell == "fish") return fish_script();
  if (shell == "problems") return problem_names();
  throw Error(Blame::user, fmt::format("'{}' is not bash, zsh or fish", shell));
}

}  // namespace

Command completion_command() {
  return {"completion",
          "Print a shell's completion script",
          {{"SHELL", "bash, zsh or fish; or problems, for the names that the scripts offer", true}},
          {},
          {"completion fish > ~/.config/fish/completions/refute.fish"},
          [](const Arguments& arguments) {
            print_document(completion_text(arguments.operands[0]), arguments.json);
            return 0;
          }};
}

}  // namespace refute
