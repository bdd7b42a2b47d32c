#include "report/listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/files.hpp"
#include "base/folders.hpp"
#include "base/text.hpp"
#include "problem/layout.hpp"
#include "report/excerpt.hpp"
#include "report/printable.hpp"

namespace refute {
namespace {

std::string limit_text(const Recipe& recipe, const std::string& key, std::string_view doubt) {
  const std::string limit = key == "time_limit" ? fmt::format("{} s", recipe.time_limit)
                                                : fmt::format("{} MB", recipe.memory_limit);
  return std::ranges::count(recipe.unconfirmed, key) > 0 ? limit + std::string(doubt) : limit;
}

std::string workspace_title(const fs::path& root) {
  if (root == fs::weakly_canonical(data_folder())) return "The catalogue";
  return "Your workspace, " + printable_line(root.string());
}

std::vector<std::string> whole_lines(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : lines_of(text)) lines.push_back(printable(line));
  return lines;
}

}  // namespace

std::string problem_table(std::span<const Recipe> problems, const Palette& style) {
  if (problems.empty()) return "There are no problems yet: `refute new NAME` starts one.\n";
  std::size_t width = 0;
  for (const Recipe& recipe : problems) width = std::max(width, recipe.name.size());
  std::string table;
  fs::path workspace;
  bool doubts = false;
  for (const Recipe& recipe : problems) {
    if (std::exchange(workspace, recipe.workspace) != recipe.workspace) {
      table += (table.empty() ? "" : "\n") + style.strong(workspace_title(workspace)) + '\n';
    }
    doubts = doubts || !recipe.unconfirmed.empty();
    table +=
        fmt::format("  {:<{}}  {:<7} {:<9} {}{}\n", printable_line(recipe.name), width,
                    limit_text(recipe, "time_limit", "?"), limit_text(recipe, "memory_limit", "?"),
                    printable_line(recipe.title), recipe.interactive ? " (interactive)" : "");
  }
  return doubts ? table + style.faint("\n? marks an unconfirmed limit") + '\n' : table;
}

std::string problem_page(const Recipe& recipe, const ProblemPage& page, const Palette& style) {
  constexpr std::string_view kDoubt = " (unconfirmed)";
  std::string text = style.strong(printable_line(recipe.name));
  if (!recipe.title.empty()) text += "  " + printable_line(recipe.title);
  if (!recipe.url.empty()) text += '\n' + printable_line(recipe.url);
  text += fmt::format("\n{}, {}{}\n\n", limit_text(recipe, "time_limit", kDoubt),
                      limit_text(recipe, "memory_limit", kDoubt),
                      recipe.interactive ? ", interactive" : "");
  if (!page.statement.empty()) text += printable(page.statement) + '\n';
  if (is_cpp(recipe.shape)) {
    text += labelled("shape", {"in C++: " + shown(recipe.shape)}, style) + '\n';
  } else if (!page.shape.empty()) {
    text += labelled("shape", whole_lines(page.shape), style) + '\n';
  }
  if (page.example) {
    text += labelled(recipe.interactive ? "secret" : "example", excerpt(page.example->input, style),
                     style);
    if (page.example->answer)
      text += labelled("answer", excerpt(*page.example->answer, style), style);
  }
  return text;
}

}  // namespace refute
