#pragma once

#include <string_view>

#include "base/error.hpp"
#include "report/palette.hpp"

namespace refute {

/// Writes to stdout. A reader that has gone away, as `head` does, is no error.
void print(std::string_view text);

/// The text itself, or under `--json` an object that holds it.
void print_document(const std::string& text, bool as_json);

void print_error_text(std::string_view text);

/// "error: ..." on stderr.
void print_error(const Error& error);
std::string error_line(const Error& error);

/// For text that goes to stdout.
Palette output_style();

}  // namespace refute
