#pragma once

#include <cstdint>
#include <vector>

#include "program/program.hpp"

namespace refute {

/// For each edge id of a coverage build, including edges that never ran: the line of the program's
/// own source that it belongs to, or 0.
std::vector<int> lines_of_edges(const Runnable& runnable);

}  // namespace refute
