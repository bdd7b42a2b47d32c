#pragma once

#include <string>
#include <string_view>

#include "runner/outcome.hpp"

namespace refute {

enum class Verdict {
  accepted,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  undefined
};

/// "AC", "WA", "RE", "TLE", "MLE", "OLE" or "UB".
std::string_view abbreviation(Verdict verdict);

/// The verdict that a run earns before its output is read; `accepted` if it finished or was
/// abandoned.
Verdict verdict_of(Ending ending);

struct Ruling {
  Verdict verdict = Verdict::accepted;
  std::string reason;
};

}  // namespace refute
