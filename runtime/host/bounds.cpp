// `fill(&grid[0][0], &grid[ROWS][0], x)` is usual and harmless, yet UBSan objects to its index.
// REFUTE_RANGE_LINES names the lines that hold such ranges, and their reports are dropped.

#include <cstdint>
#include <cstdlib>

#include "runtime/common/system.hpp"
#include "runtime/host/host.hpp"

namespace refute::runtime {

/// How each of UBSan's descriptions of a check begins.
struct CheckPlace {
  const char* file;
  std::uint32_t line;
};

extern "C" [[gnu::visibility("default")]] void __ubsan_handle_out_of_bounds(CheckPlace* place,
                                                                            std::uintptr_t index) {
  for (const char* lines = std::getenv("REFUTE_RANGE_LINES"); lines != nullptr && *lines != 0;) {
    if (take_number(lines) == place->line) return;
  }
  using Handler = void (*)(CheckPlace*, std::uintptr_t);
  reinterpret_cast<Handler>(library_symbol("__ubsan_handle_out_of_bounds_abort"))(place, index);
}

}  // namespace refute::runtime
