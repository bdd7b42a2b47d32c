#include "cli/session.hpp"

namespace refute {
namespace {

using testing::HasSubstr;

bool is_installed(const std::string& tool) {
  return Session({"sh", "-c", "command -v \"$0\"", tool}).status() == 0;
}

/// The scripts call `refute`, so the shell must find the one under test.
Session shell(const Words& words) {
  const std::string path = fs::path(REFUTE_BINARY).parent_path().string() + ":/usr/bin:/bin";
  return Session(Words{"env", "PATH=" + path, "HOME=" + fs::current_path().string()} + words);
}

std::string bash_offers(const Words& typed) {
  constexpr const char* kComplete = R"(source <(refute completion bash)
    COMP_WORDS=("$0" "$@") COMP_CWORD=$#
    _refute refute "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}")";
  return shell(Words{"bash", "-c", kComplete, "refute"} + typed).out();
}

std::string fish_offers(const std::string& typed) {
  return shell({"fish", "-N", "-c", "refute completion fish | source; complete -C $argv[1]", typed})
      .out();
}

TEST_F(Cli, BashCompletesCommandsFlagsAndValues) {
  EXPECT_EQ(bash_offers({"hu"}), "hunt\n");
  EXPECT_EQ(bash_offers({"hunt", "a.cpp", "--time"}), "--time-limit --time\n");
  EXPECT_EQ(bash_offers({"hunt", "--protocol", ""}), "testlib kattis\n");
  EXPECT_EQ(bash_offers({"gen", "-p", "168"}), "16877-fibonacci-nim\n");
}

TEST_F(Cli, FishCompletesCommandsFlagsAndValues) {
  if (!is_installed("fish")) GTEST_SKIP() << "fish is not installed";
  EXPECT_THAT(fish_offers("refute hu"), testing::StartsWith("hunt\t"));
  EXPECT_THAT(fish_offers("refute hunt --wa"), testing::StartsWith("--watch\t"));
  EXPECT_THAT(fish_offers("refute hunt --naive na"), testing::StartsWith("naive.c"));
  EXPECT_THAT(fish_offers("refute gen -p 168"), testing::StartsWith("16877-fibonacci-nim"));
}

TEST_F(Cli, ZshIsGivenTheFlagsOfTheCommandTyped) {
  if (!is_installed("zsh")) GTEST_SKIP() << "zsh is not installed";
  write_file("_refute", refute_with({"completion", "zsh"}).out());
  const std::string specifications =
      shell({"zsh", "-fc",
             "_arguments() { print -rl -- $@ }; words=(refute judge -) CURRENT=3; . ./_refute"})
          .out();
  EXPECT_THAT(specifications, HasSubstr("--naive[The reference to compare with]:FILE:_files\n"));
  EXPECT_THAT(specifications, testing::Not(HasSubstr("--watch")));
}

TEST_F(Cli, RefusesAnUnknownShell) {
  EXPECT_EQ(refute_with({"completion", "csh"}).status(), 2);
}

TEST_F(Cli, TheManualPageIsValidRoff) {
  if (!is_installed("groff")) GTEST_SKIP() << "groff is not installed";
  write_file("refute.1", refute_with({"manual"}).out());
  Session groff({"groff", "-man", "-ww", "-Tascii", "-P-cbou", "refute.1"});
  EXPECT_EQ(groff.err(), "");
  EXPECT_THAT(groff.out(), HasSubstr("refute shrink FILE INPUT"));
  EXPECT_THAT(groff.out(), HasSubstr("--shrink-time SECONDS"));
}

}  // namespace
}  // namespace refute
