#include "search/screen/audit.hpp"

#include <thread>

#include "search/confirm/investigator.hpp"
#include "search/fixture.hpp"

namespace refute {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Audits : public Search {
 protected:
  /// Once an audit is due, of a test that the snapshot has passed.
  static std::optional<Suspect> audit(const Matchup& matchup, Screener& screener,
                                      const char* input) {
    Audit audit(matchup.program);
    const refute::Test test = test_of(canonical_input(matchup.problem, input));
    EXPECT_FALSE(screener.screen(test, matchup.limits()).suspicious());
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    return audit.check_if_due(screener, test, matchup.limits());
  }
};

TEST_F(Audits, LeaveASoundRunnerAlone) {
  plant(Fault::none);
  const Matchup matchup(problem, program, listener);
  Oracle oracle(matchup, Build::plain);
  Screener screener(matchup, Build::plain, oracle);
  EXPECT_FALSE(audit(matchup, screener, "0\n2\n5 7\n"));
}

TEST_F(Audits, DemoteARunnerThatHidesAFault) {
  plant(Fault::wrong_only_in_a_plain_process);
  Matchup matchup(problem, program, listener);
  Oracle oracle(matchup, Build::plain);
  Screener screener(matchup, Build::plain, oracle);
  const std::optional<Suspect> suspect = audit(matchup, screener, "15\n2\n5 7\n");
  ASSERT_TRUE(suspect);
  const std::string before(screener.method());

  const std::optional<Finding> finding = Investigator(matchup, options).investigate(*suspect, {});
  ASSERT_TRUE(finding);
  EXPECT_EQ(finding->input, "15\n1\n0\n");
  EXPECT_NE(screener.method(), before);
  EXPECT_THAT(listener.warnings, Contains(HasSubstr("behaves differently in a plain process")));
}

TEST_F(Audits, AFaultThatOnlyFastRunnersShowIsNoFinding) {
  plant(Fault::wrong_only_on_fast_runners);
  options.tests = 50;
  const HuntResult result = run();
  EXPECT_FALSE(result.finding);
  EXPECT_EQ(result.runner, "process");
}

}  // namespace
}  // namespace refute
