#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "program/program.hpp"
#include "runner/runner.hpp"
#include "runtime/host/protocol.hpp"

namespace refute {

/// A basic block has an edge for each line of the program's own source that it runs, so that every
/// line is accounted for, or one edge with line 0 if it runs none.
struct EdgeSite {
  std::uint32_t slot;  ///< where the block is counted
  int line;
};

/// Those of a coverage build, by id, found in its machine code. A block's edges are neighbours.
std::vector<EdgeSite> edge_sites(const Runnable& runnable);

/// Turns a host's counters into a Trace.
class TraceReader {
 public:
  explicit TraceReader(const Runnable& runnable);

  Trace read(const runtime::Coverage& coverage);

 private:
  std::vector<EdgeSite> sites_;
  std::unordered_map<std::uint32_t, std::uint32_t> first_edge_of_slot_;
  std::vector<Trace::Edge> edges_;
  std::vector<Trace::Comparison> comparisons_;
};

}  // namespace refute
