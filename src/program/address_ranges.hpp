#pragma once

#include <string_view>
#include <vector>

namespace refute {

/// Places such as `sort(&a[0], &a[n])` and `fill(grid[0], grid[ROWS], 0)`, which may index past an
/// end only to get an address. A checked build must let them be.
struct AddressRanges {
  std::vector<int> lines;
  bool into_containers = false;  ///< whether any of them may be a vector's, and not a plain array's
};

AddressRanges address_ranges_in(std::string_view source);

}  // namespace refute
