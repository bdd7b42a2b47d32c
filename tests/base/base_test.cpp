#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace refute {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Tidy, GivesTheSameTextHoweverItWasSaved) {
  for (const char* saved :
       {"1 2\n\n3\n", "1 2\r\n\r\n3\r\n", "\uFEFF1 2\n\n3", "1\t2 \n \n3\n\n", "1 2\r\r3\r"}) {
    EXPECT_EQ(tidy(saved), "1 2\n\n3\n");
  }
  EXPECT_EQ(tidy(" \n"), "");
}

TEST(Text, SplitsIntoLinesAndTokens) {
  EXPECT_THAT(lines_of("a b\n\nc"), ElementsAre("a b", "", "c"));
  EXPECT_THAT(lines_of("a\n"), ElementsAre("a"));
  EXPECT_THAT(lines_of(""), ElementsAre());
  EXPECT_THAT(tokens_of(" a\tb\r\n"), ElementsAre("a", "b"));
}

TEST(Text, ANumberIsAWholeTokenThatFitsItsType) {
  EXPECT_EQ(number_in<int>("-12"), -12);
  EXPECT_EQ(number_in<double>("1e3"), 1000);
  for (const char* token : {"", "-", "12x", "1.5", "4294967296"}) {
    EXPECT_EQ(number_in<int>(token), std::nullopt) << token;
  }
  EXPECT_TRUE(looks_numeric("-123456789012345678901234567890.5"));
  EXPECT_FALSE(looks_numeric("..."));
}

TEST(Files, WritingMakesFoldersAndLeavesOnlyTheFile) {
  const TemporaryFolder folder;
  write_file(folder.path() / "a" / "b.in", "old");
  write_file(folder.path() / "a" / "b.in", "new");
  EXPECT_EQ(read_file(folder.path() / "a" / "b.in"), "new");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path() / "a"), {}), 1);
}

TEST(Files, ReadingNamesWhatIsWrong) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "big.in";
  EXPECT_THAT([&] { read_file(file); }, ThrowsMessage<Error>(HasSubstr("big.in: No such file")));
  write_file(file, "");
  fs::resize_file(file, kMaxFileBytes + 1);
  EXPECT_THAT([&] { read_file(file); }, ThrowsMessage<Error>(HasSubstr("limit of 256 MB")));
}

}  // namespace
}  // namespace refute
