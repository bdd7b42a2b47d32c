#pragma once

#include <atomic>

namespace refute {

/// Set by Ctrl-C or SIGTERM. Every loop and every long wait looks at it, and returns what it has.
inline std::atomic<bool> interrupted{false};

}  // namespace refute
