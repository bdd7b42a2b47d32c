#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace refute {

/// Text that stays text in a terminal, a CI log and XML: control characters, broken UTF-8, marks
/// that reorder text and the starts of CI commands are spelled as `\xNN`. Keeps tabs and newlines.
std::string printable(std::string_view text);

/// The same, with newlines spelled out too.
std::string printable_line(std::string_view text);

/// Printable text for HTML or XML, between tags or double quotes.
std::string markup_text(std::string_view text);

/// Printable text for a GitHub workflow command, with each of `special` as `%NN`.
std::string workflow_text(std::string_view text, std::string_view special);

/// The printable lines of a program's source; none if it cannot be read, or is not text.
std::vector<std::string> source_lines_of(const std::filesystem::path& program);

/// A path for people to read.
std::string shown(const std::filesystem::path& path);

/// A command line that a shell reads back as exactly these words. It is printable.
std::string shell_command(const std::vector<std::string>& words);

}  // namespace refute
