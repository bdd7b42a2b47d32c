#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "problem/workspace.hpp"

namespace refute {

/// The problems in reach: the user's workspaces, and behind them the catalogue.
class Library {
 public:
  /// Looks upwards from the working folder, and from the folder of `file` if there is one.
  explicit Library(const std::filesystem::path& file = {});

  /// Shadowing ones first. The last is the catalogue, unless that is one of the user's.
  const std::vector<Workspace>& workspaces() const { return workspaces_; }

  /// The user's nearest workspace; null if there is none.
  const Workspace* home() const { return users_ > 0 ? &workspaces_.front() : nullptr; }

  /// The problem that `query` names. If there is none, the error suggests the nearest names.
  Recipe named(const std::string& query) const;

  /// The problem that these files' or their folders' names point to; failing that, the only
  /// problem of the user's workspace.
  std::optional<Recipe> guess(const std::vector<std::filesystem::path>& files) const;

  /// A problem with no parts yet, for flags to fill.
  Recipe blank(const std::string& name) const;

 private:
  std::optional<Recipe> choose(const Workspace& workspace, const std::vector<std::string>& matches,
                               const std::string& clue) const;

  std::vector<Workspace> workspaces_;
  std::size_t users_ = 0;  ///< how many of them may be written to
};

}  // namespace refute
