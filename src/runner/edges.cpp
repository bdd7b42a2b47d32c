#include "runner/edges.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "program/cache.hpp"
#include "program/tools.hpp"
#include "runner/source_lines.hpp"
#include "runner/symbols.hpp"

namespace refute {
namespace {

/// The code that certainly runs once a block's hook has been called.
struct Block {
  std::vector<std::uint64_t> addresses;  ///< the hook's call comes first
  bool exceptional = false;              ///< it throws or unwinds on the library's behalf
};

std::vector<Block> blocks_in(const std::string& listing) {
  std::vector<Block> blocks;
  bool open = false;
  for (const std::string_view row : lines_of(listing)) {
    if (!row.starts_with(' ') || !contains(row, ":\t")) {
      open = false;
      continue;
    }
    if (contains(row, "\tcall") && contains(row, "<__sanitizer_cov_trace_pc")) {
      blocks.emplace_back();
      open = true;
    }
    if (!open) continue;
    blocks.back().addresses.push_back(std::stoull(std::string(row), nullptr, 16));
    if (contains_any(row, {"_Unwind_Resume", "__throw_", "__stack_chk_fail"})) {
      blocks.back().exceptional = true;
      open = false;
    }
    if (contains_any(row, {"\tj", "\tret", "notrack j", "<exit@", "<abort@"})) open = false;
  }
  return blocks;
}

std::string describe_sites(const Runnable& runnable) {
  constexpr std::uint64_t kCallBytes = 5;
  const std::string objdump = require_tool("objdump", "measuring coverage");
  const std::vector<Block> blocks =
      blocks_in(run_tool({objdump, "-d", "--no-show-raw-insn", runnable.command[0]}).output);
  std::vector<std::uint64_t> addresses;
  for (const Block& block : blocks)
    addresses.insert(addresses.end(), block.addresses.begin(), block.addresses.end());
  const std::vector<int> lines = lines_at(runnable, addresses);

  std::string text;
  auto next = lines.begin();
  for (const Block& block : blocks) {
    std::set<int> own(next, next + std::ssize(block.addresses));
    next += std::ssize(block.addresses);
    own.erase(0);
    if (own.empty() || block.exceptional) own = {0};
    for (const int line : own) {
      text +=
          fmt::format("{} {}\n", runtime::Coverage::slot_of(block.addresses[0] + kCallBytes), line);
    }
  }
  return text;
}

}  // namespace

std::vector<EdgeSite> edge_sites(const Runnable& runnable) {
  // Every worker asks at the same moment, and only the first should do the work.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  const Cache cache;
  const std::string note =
      digest_of(runnable.command[0] + stamp_of(runnable.command[0])) + ".edges";
  std::optional<std::string> text = cache.note(note);
  if (!text) cache.write_note(note, text.emplace(describe_sites(runnable)));

  std::vector<EdgeSite> sites;
  std::istringstream numbers(*text);
  for (EdgeSite site{}; numbers >> site.slot >> site.line;) sites.push_back(site);
  return sites;
}

std::vector<int> lines_of_edges(const Runnable& runnable) {
  std::vector<int> lines;
  for (const EdgeSite& site : edge_sites(runnable)) lines.push_back(site.line);
  return lines;
}

TraceReader::TraceReader(const Runnable& runnable) : sites_(edge_sites(runnable)) {
  for (std::uint32_t id = 0; id < sites_.size(); ++id)
    first_edge_of_slot_.emplace(sites_[id].slot, id);
}

Trace TraceReader::read(const runtime::Coverage& coverage) {
  using runtime::Coverage;
  edges_.clear();
  const std::uint32_t touched = coverage.touched_count;
  for (const std::uint32_t slot :
       std::span(coverage.touched, std::min(touched, Coverage::kMaxTouched))) {
    const auto first = first_edge_of_slot_.find(slot);
    if (first == first_edge_of_slot_.end()) continue;  // a comparison's
    for (std::uint32_t id = first->second; id < sites_.size() && sites_[id].slot == slot; ++id) {
      edges_.push_back({id, coverage.slots[slot % Coverage::kSlots]});
    }
  }
  comparisons_.clear();
  const std::uint32_t compared = coverage.site_count;
  for (const Coverage::Site& site :
       std::span(coverage.sites, std::min(compared, Coverage::kMaxSites))) {
    for (int kind = 0; kind < Coverage::Site::kinds; ++kind) {
      if (site.has[kind] != 0)
        comparisons_.push_back({site.id, site.pairs[kind].left, site.pairs[kind].right});
    }
  }
  return {edges_, comparisons_};
}

}  // namespace refute
