#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "program/program.hpp"
#include "runner/outcome.hpp"

namespace refute {

/// Why a run did not finish, and where.
struct Diagnosis {
  std::string reason;  ///< one line: "signed integer overflow: ...", "segmentation fault",
                       ///< "IndexError: ..."
  int line = 0;        ///< in the program's own source; 0 if unknown
};

/// Reads the outcome of a plain process: a sanitizer's report, a traceback, a signal.
Diagnosis diagnose(const Runnable& runnable, const Outcome& outcome);

}  // namespace refute
