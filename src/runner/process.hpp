#pragma once

#include <span>
#include <string>
#include <string_view>

#include "program/program.hpp"
#include "runner/outcome.hpp"

namespace refute {

/// One run in a fresh, plain process, as a judge would do it. Safe to call from any thread.
Outcome run_process(const Runnable& runnable, std::string_view input, const Limits& limits,
                    std::span<const std::string> arguments = {});

}  // namespace refute
