#include "search/fixture.hpp"

namespace refute {
namespace {

using testing::HasSubstr;

class CheckedBuilds : public Search {
 protected:
  CheckedBuilds() {
    options.tests = 600;
    options.checked_builds = true;
  }
};

TEST_F(CheckedBuilds, FindAnArrayThatIsOneShortAtTheLimit) {
  plant(Fault::array_one_short, "n: 1..1000; A[n]: 0..9");
  options.shrink_seconds = 0;
  const Finding finding = find();
  EXPECT_EQ(finding.verdict, Verdict::undefined);
  EXPECT_EQ(finding.values, 1002);
  EXPECT_EQ(finding.line, line_marked("one short"));

  options.checked_builds = false;
  EXPECT_FALSE(run().finding);
}

TEST_F(CheckedBuilds, ShrinkASignedOverflow) {
  plant(Fault::overflow, "n: 1..100; A[n]: 0..1e6");
  const Finding finding = find();
  EXPECT_EQ(finding.verdict, Verdict::undefined);
  EXPECT_EQ(finding.input, "8\n1\n46341\n");
  EXPECT_EQ(finding.line, line_marked("overflow"));
  EXPECT_THAT(finding.reason, HasSubstr("overflow"));
}

TEST_F(CheckedBuilds, ExposeAnUninitialisedRead) {
  plant(Fault::uninitialised);
  const Finding finding = find();
  EXPECT_EQ(finding.verdict, Verdict::undefined);
  EXPECT_THAT(finding.reason, HasSubstr("uninitialised"));
}

TEST_F(CheckedBuilds, GiveACrashItsLine) {
  plant(Fault::null_pointer, "n: 1..9; A[n]: 0..9");
  const Finding finding = find();
  EXPECT_EQ(finding.verdict, Verdict::runtime_error);
  EXPECT_EQ(finding.line, line_marked("null"));
}

TEST_F(CheckedBuilds, PassASoundProgram) {
  plant(Fault::none);
  const HuntResult result = run();
  EXPECT_FALSE(result.finding);
  EXPECT_GT(result.summary.checked_tests, 0);
}

}  // namespace
}  // namespace refute
