#include "search/replay.hpp"

#include "search/fixture.hpp"

namespace refute {
namespace {

class Replays : public Search {
 protected:
  ReplayResult replay_of(const std::vector<std::string>& inputs, bool checked = false) {
    ReplayOptions how;
    how.checked = checked;
    for (const std::string& input : inputs) {
      how.inputs.push_back(folder.path() / fmt::format("{}.in", how.inputs.size()));
      write_file(how.inputs.back(), input);
    }
    return replay(problem, program, how, listener);
  }
};

TEST_F(Replays, GiveEachTestAVerdict) {
  plant(Fault::skips_repeats);
  const ReplayResult result = replay_of({"1\n2\n3 4\n", "1\n3\n5 5 5\n", "1\n1\n0\n"});
  ASSERT_EQ(result.tests.size(), 3);
  EXPECT_EQ(result.tests[0].verdict, Verdict::accepted);
  EXPECT_EQ(result.tests[1].verdict, Verdict::wrong_answer);
  EXPECT_EQ(result.tests[2].verdict, Verdict::accepted);
  ASSERT_TRUE(result.finding);
  EXPECT_EQ(result.finding->expected, "15\n");
  EXPECT_EQ(result.file.filename(), "1.in");
  EXPECT_GT(result.max_memory_bytes, 0);
}

TEST_F(Replays, CoverTheWorstCaseFamiliesByDefault) {
  plant(Fault::wrong_at_5000, "n: 1..5000; A[n]: 0..9");
  use_corpus();
  const ReplayResult result = replay_of({});
  EXPECT_EQ(result.tests.front().name, "family/max");
  ASSERT_TRUE(result.finding);
  EXPECT_EQ(read_file(result.file), result.finding->input);
}

TEST_F(Replays, ShowUndefinedBehaviourOnlyWhenChecked) {
  plant(Fault::overflow, "n: 1..100; A[n]: 0..1e6");
  EXPECT_FALSE(replay_of({"8\n1\n50000\n"}).finding);
  EXPECT_EQ(replay_of({"8\n1\n50000\n"}, true).tests[0].verdict, Verdict::undefined);
}

TEST_F(Replays, UseTheAnswerBesideAnInputOnlyWhenNoReferenceCanTell) {
  plant(Fault::none);
  write_file(folder.path() / "0.ans", "6\n");
  EXPECT_FALSE(replay_of({"0\n1\n5\n"}).finding);
  problem.naive = nullptr;
  EXPECT_TRUE(replay_of({"0\n1\n5\n"}).finding);
  fs::remove(folder.path() / "0.ans");
  EXPECT_THROW(replay_of({"0\n1\n5\n"}), Error);
}

}  // namespace
}  // namespace refute
