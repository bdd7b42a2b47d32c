#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "program/program.hpp"

namespace refute {

/// For each address in an instrumented build, the line of its own source, or 0. Code that was
/// inlined from a header is charged to the line that called it.
std::vector<int> lines_at(const Runnable& runnable, std::span<const std::uint64_t> addresses);

}  // namespace refute
