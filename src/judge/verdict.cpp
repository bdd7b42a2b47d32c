#include "judge/verdict.hpp"

#include <array>

namespace refute {

std::string_view abbreviation(Verdict verdict) {
  constexpr std::array kNames = {"AC", "WA", "RE", "TLE", "MLE", "OLE", "UB"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

Verdict verdict_of(Ending ending) {
  switch (ending) {
    case Ending::crashed:
      return Verdict::runtime_error;
    case Ending::time_limit:
      return Verdict::time_limit;
    case Ending::memory_limit:
      return Verdict::memory_limit;
    case Ending::output_limit:
      return Verdict::output_limit;
    case Ending::undefined:
      return Verdict::undefined;
    case Ending::finished:
    case Ending::abandoned:
      break;
  }
  return Verdict::accepted;
}

}  // namespace refute
