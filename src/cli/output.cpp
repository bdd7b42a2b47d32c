#include "cli/output.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstring>

#include "base/descriptor.hpp"
#include "base/text.hpp"
#include "report/json.hpp"
#include "report/printable.hpp"

namespace refute {

void print(std::string_view text) {
  if (write_all(STDOUT_FILENO, text) || errno == EPIPE) return;
  throw Error(Blame::environment, fmt::format("cannot write the output: {}", std::strerror(errno)));
}

void print_document(const std::string& text, bool as_json) {
  print(as_json ? json_of(std::vector<JsonField>{{"result", "done"}, {"text", text}}) : text);
}

void print_error_text(std::string_view text) {
  write_all(STDERR_FILENO, text);
}

std::string error_line(const Error& error) {
  const std::string_view message = without_final_blanks(error.what());
  return fmt::format("{} {}\n", Palette::of(STDERR_FILENO).bad("error:"), printable(message));
}

void print_error(const Error& error) {
  print_error_text(error_line(error));
}

Palette output_style() {
  return Palette::of(STDOUT_FILENO);
}

}  // namespace refute
