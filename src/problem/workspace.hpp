#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "problem/problems_file.hpp"
#include "problem/recipe.hpp"

namespace refute {

/// A folder with a problems.toml, and a folder beside it for each kind of part.
class Workspace {
 public:
  explicit Workspace(const std::filesystem::path& root);

  /// The nearest of `folder` and its parents that holds a problems.toml.
  static std::optional<std::filesystem::path> root_above(const std::filesystem::path& folder);

  const std::filesystem::path& root() const { return root_; }
  const std::shared_ptr<const Languages>& languages() const { return file_.languages; }

  /// In order of id, then of name.
  std::vector<std::string> names() const;
  bool holds(const std::string& name) const;

  /// The table of one of `names()`, alone.
  const Recipe& table(const std::string& name) const;

  /// The table, with the files that bear its name.
  Recipe recipe(const std::string& name) const;

 private:
  std::filesystem::path root_;
  ProblemsFile file_;
};

/// Where the folder `root` keeps a problem's findings.
Corpus corpus_under(const std::filesystem::path& root, const std::string& name);

}  // namespace refute
