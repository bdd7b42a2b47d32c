#include "runner/symbols.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "base/text.hpp"
#include "program/tools.hpp"

namespace refute {

std::vector<int> lines_at(const Runnable& runnable, std::span<const std::uint64_t> addresses) {
  std::string request;
  for (const std::uint64_t address : addresses) request += fmt::format("{:#x}\n", address);
  const auto tool = find_tool("addr2line");
  const std::string reply =
      tool ? run_tool({*tool, "--addresses", "--inlines", "--basenames", "-e", runnable.command[0]},
                      {}, request)
                 .output
           : "";

  // Each address is echoed, and followed by "file:line" for its frames, innermost first.
  const std::string own = runnable.source.filename().string() + ':';
  std::vector<int> lines;
  for (const std::string_view row : lines_of(reply)) {
    if (row.starts_with("0x") && !contains(row, ":")) {
      lines.push_back(0);
    } else if (row.starts_with(own) && !lines.empty() && lines.back() == 0) {
      lines.back() = static_cast<int>(std::strtol(row.data() + own.size(), nullptr, 10));
    }
  }
  lines.resize(addresses.size());
  return lines;
}

}  // namespace refute
