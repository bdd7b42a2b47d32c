#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace refute {

/// Where PATH leads for a command, as an absolute path.
std::optional<std::filesystem::path> find_tool(std::string_view name);

/// The same, or the environment's error, which names the tool and what it is needed for.
std::filesystem::path require_tool(std::string_view name, std::string_view purpose);

/// Changes when the file, or what it links to, is replaced.
std::string stamp_of(const std::filesystem::path& file);

struct ToolResult {
  bool succeeded = false;
  std::string output;  ///< stdout and stderr together
};

/// Runs a compiler or the like, outside the sandbox. Throws Cancelled.
ToolResult run_tool(std::vector<std::string> command, const std::stop_token& stop = {},
                    std::string_view input = {});

}  // namespace refute
