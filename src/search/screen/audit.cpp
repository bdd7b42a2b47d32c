#include "search/screen/audit.hpp"

#include <algorithm>

#include "base/replace.hpp"
#include "base/text.hpp"

namespace refute {
namespace {

/// Addresses, the process id and Python's hash seed change only from one process to the next, so a
/// program that may depend on them shows its flakiness to audits alone.
bool may_vary_by_process(const Program& program) {
  if (!program.supports(Build::checked)) return contains(program.squeezed_code(), "hash(");
  const std::string without_pointer_casts = replaced(program.squeezed_code(), "*)", "*");
  return contains_any(without_pointer_casts,
                      {"getpid", "make_unique<char>", "reinterpret_cast<", "intptr_t", ")new",
                       ")malloc", "long)&", "ll)&", "_t)&", "int)&", "unsigned)&", "*>"});
}

}  // namespace

Audit::Audit(const Program& program) : share_(may_vary_by_process(program) ? 0.25 : 0.01) {}

std::optional<Suspect> Audit::check_if_due(Screener& screener, const Test& passed,
                                           const Limits& limits) {
  constexpr double kLongestGapSeconds = 2;
  const double start = age_.seconds();
  if (start < due_ || screener.method() == "process") return std::nullopt;
  const Screening screening = screener.screen(passed, limits, Screener::Method::plain_process);
  due_ = start + std::min(kLongestGapSeconds, (age_.seconds() - start) / share_);
  if (screening.verdict == Verdict::accepted) return std::nullopt;
  Suspect suspect = suspect_of(passed, screening, Build::plain);
  suspect.from_audit = true;
  return suspect;
}

}  // namespace refute
