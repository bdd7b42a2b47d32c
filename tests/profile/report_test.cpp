#include <gmock/gmock.h>

#include "base/files.hpp"
#include "report/json.hpp"
#include "report/profile_page.hpp"
#include "report/terminal.hpp"

namespace refute {
namespace {

using testing::HasSubstr;
using testing::Not;

class ProfileReport : public testing::Test {
 protected:
  ProfileReport() {
    attempt.recipe.name = "<b>name";
    attempt.program = folder.path() / "\"><i>.cpp";
    write_file(attempt.program, "int main() {\r\n  spin(); // </table><script>\x1b[2J\r\n}");
    ProfileResult& profile = attempt.profile.emplace();
    profile.slowest = {"descending", Verdict::accepted, 1.5, 1 << 20, 0, 9, "/saved/slowest.in"};
    profile.hungriest = {"<u>path", Verdict::accepted, 0.1, 128 << 20, 0, 9, {}};
    profile.families = {profile.slowest, profile.hungriest};
    profile.file = profile.slowest.file;
    profile.growth = {{"n"}, {{10, 0}, {1000, 0.02}, {5000, 0.4}}, 10'000, 1.5, 2.0, "about N^2"};
    profile.heat = {{2, 0.9}};
    profile.warnings = {"near the time limit"};
  }

  TemporaryFolder folder;
  Attempt attempt;
};

TEST_F(ProfileReport, SetsCostsAgainstLimits) {
  const std::string text = describe(attempt, {});
  for (const char* part :
       {"survived", "1.50 s of 2 s (75%)", "128.0 MB of 512 MB (25%)", "about N^2", ".cpp:2",
        "spin();", "near the time limit", "/saved/slowest.in"}) {
    EXPECT_THAT(text, HasSubstr(part));
  }
  EXPECT_THAT(text, Not(HasSubstr("\x1b")));
}

TEST_F(ProfileReport, KeepsTheContractInJson) {
  for (const char* part : {R"("result":"survived")", R"("max_seconds":1.5)",
                           R"("max_megabytes":128.0)", R"("file":"/saved/slowest.in")"}) {
    EXPECT_THAT(json_of(attempt), HasSubstr(part));
  }
  attempt.profile->finding.emplace().verdict = Verdict::time_limit;
  EXPECT_THAT(json_of(attempt), HasSubstr(R"("verdict":"TLE")"));
  EXPECT_EQ(attempt.exit_status(), kExitRefuted);
}

TEST_F(ProfileReport, PageStandsAloneAndKeepsTextAsText) {
  const std::string page = profile_page(attempt);
  for (const char* part :
       {"<svg", "time limit, 2 s", "class=\"bar\"", "rgba(", "&#60;script&#62;"}) {
    EXPECT_THAT(page, HasSubstr(part));
  }
  for (const char* part :
       {"<script", "<b>name", "<i>", "<u>", "\x1b", "\r", "http", "nan", "inf\""}) {
    EXPECT_THAT(page, Not(HasSubstr(part)));
  }
}

}  // namespace
}  // namespace refute
