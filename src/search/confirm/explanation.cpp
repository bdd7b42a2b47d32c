#include "search/confirm/explanation.hpp"

#include "base/text.hpp"
#include "runner/inspection.hpp"
#include "search/confirm/referee.hpp"

namespace refute {
namespace {

void find_line_of_crash(const Matchup& matchup, Finding& finding) {
  for (const Build build : matchup.checked_builds()) {
    try {
      const Finding checked = Referee(matchup).trial(finding.sample(), {}, build).finding;
      if (checked.line == 0) continue;
      finding.line = checked.line;
      if (checked.reason != finding.reason) finding.reason += ", after " + checked.reason;
      return;
    } catch (const CompileError&) {
      continue;  // The finding stands without a line.
    }
  }
}

}  // namespace

void explain(const Matchup& matchup, Finding& finding, bool checked_builds) {
  const Runnable& plain = matchup.program.build();
  if (plain.host != Host::native) return;
  const std::string code = matchup.program.squeezed_code();
  const bool crashed = finding.verdict == Verdict::runtime_error;

  if (finding.verdict == Verdict::wrong_answer && finding.got.empty() &&
      contains(code, "freopen(") && !contains(code, "#if")) {
    finding.reason += "; it calls freopen, but a judge uses the standard streams";
  } else if (crashed && finding.reason.starts_with("exit status") && contains(code, "voidmain(")) {
    finding.reason += "; `void main` leaves the status to chance";
  } else if (finding.reason == "segmentation fault" && !matchup.problem.interactor &&
             overflows_its_stack(plain, finding.input, matchup.limits())) {
    finding.reason = "stack overflow; the stack may take all of the memory limit";
  } else if (crashed && finding.line == 0 && checked_builds) {
    find_line_of_crash(matchup, finding);
  }
}

}  // namespace refute
