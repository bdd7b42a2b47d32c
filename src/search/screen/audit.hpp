#pragma once

#include <optional>

#include "base/stopwatch.hpp"
#include "search/screen/suspect.hpp"

namespace refute {

/// Now and then runs a test that a fast runner has passed again, in a plain process, so that no
/// fault stays hidden by the way in which the program is run. One for each thread.
class Audit {
 public:
  explicit Audit(const Program& program);

  std::optional<Suspect> check_if_due(Screener& screener, const Test& passed, const Limits& limits);

 private:
  double share_;  ///< of the search's time
  Stopwatch age_;
  double due_ = 0.03;
};

}  // namespace refute
