#pragma once

#include "program/program.hpp"
#include "runner/outcome.hpp"
#include "runtime/common/report.hpp"

namespace refute {

/// The limits, with the allowance for the runnable's language or build.
runtime::Bounds bounds_of(const Runnable& runnable, const Limits& limits);

/// Fills in an outcome from a report, given its `errors`. Every method ends a run through this, so
/// that they all give a misbehaviour the same ending.
void conclude(const runtime::Report& report, const runtime::Bounds& bounds, Build build,
              Outcome& outcome);

/// How much output is worth copying. A run that was cut short may have printed without end.
inline std::size_t bytes_to_keep(Ending ending) {
  return ending == Ending::finished || ending == Ending::crashed ? SIZE_MAX : std::size_t{64} << 10;
}

}  // namespace refute
