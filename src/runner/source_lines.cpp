#include "runner/source_lines.hpp"

namespace refute {

std::vector<int> lines_of_edges(const Runnable& /*runnable*/) {
  return {};
}

}  // namespace refute
