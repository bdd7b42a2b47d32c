#include "problem/foreign.hpp"

#include "problem/in_folder.hpp"
#include "problem/workspace.hpp"

namespace refute {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Foreign : public InFolder {
 protected:
  static Recipe imported(const fs::path& path) {
    const NewProblem problem = read_foreign_problem(path);
    add_problem(here() / "mine", problem, true);
    return Workspace("mine").recipe(problem.table.name);
  }
};

TEST_F(Foreign, CompetitiveCompanion) {
  write_file("task.json",
             "\xEF\xBB\xBF"
             R"({"name": "B. Two Sum", "url": "https://judge.example/b",
    "timeLimit": 1500, "memoryLimit": 256, "input": {"type": "stdin"},
    "tests": [{"input": "3\r\n1 2 3", "output": "6"}]})");
  imported("task.json");
  const Recipe recipe = imported("task.json");
  EXPECT_EQ(recipe.name, "b-two-sum");
  EXPECT_EQ(recipe.time_limit, 1.5);
  EXPECT_EQ(recipe.memory_limit, 256);
  const Problem problem = assemble(recipe);
  ASSERT_EQ(problem.samples.size(), 1);
  EXPECT_EQ(problem.samples[0].answer, "6\n");
  EXPECT_EQ(canonical_input(problem, "2\n3 1").text, "2\n3 1\n");

  for (const char* text : {"{", "[]", R"({"name": 1})", R"({"name": "a"})"}) {
    write_file("bad.json", text);
    EXPECT_THAT(error_of([] { imported("bad.json"); }), HasSubstr("not Competitive Companion's"));
  }
}

TEST_F(Foreign, OjFolder) {
  write_file("ABC 300/test/sample-1.in", "1 2\n");
  write_file("ABC 300/test/sample-1.out", "3\n");
  for (const char* path : {"ABC 300", "ABC 300/test/"}) {
    const Recipe recipe = imported(path);
    EXPECT_EQ(recipe.name, "abc-300");
    EXPECT_EQ(assemble(recipe).samples.at(0).answer, "3\n");
    EXPECT_THAT(recipe.unconfirmed, ElementsAre("time_limit", "memory_limit"));
  }
}

TEST_F(Foreign, KattisPackagesOfBothFormats) {
  write_file("old/problem.yaml", "name: Old\nvalidator_flags: float_tolerance 1e-4\n");
  write_file("old/data/secret/group/1.in", "5\n");
  write_file("old/submissions/accepted/a.py", "");
  write_file("old/submissions/accepted/b.cc", "");
  const Recipe old = imported("old");
  EXPECT_EQ(old.comparison.relative, 1e-4);
  EXPECT_TRUE(old.comparison.ignore_case);
  EXPECT_THAT(old.unconfirmed, ElementsAre("time_limit"));
  EXPECT_EQ(old.solution.filename(), "old.cc");
  EXPECT_EQ(old.naive.filename(), "old.py");
  EXPECT_EQ(old.corpus.load().at(0).input, "5\n");

  write_file("new/problem.yaml",
             "name: {sv: Ny, en: New}\ntype: [interactive]\nlimits: {time_limit: 3, memory: 99}");
  write_file("new/data/test_group.yaml", "output_validator_args: [a, b]");
  write_file("new/output_validator/talk.cc", "");
  write_file("new/output_validator/talk.h", "");
  const Recipe recent = imported("new");
  EXPECT_EQ(recent.title, "New");
  EXPECT_EQ(recent.time_limit, 3);
  EXPECT_EQ(recent.checker_arguments, "a b");
  EXPECT_TRUE(fs::exists(recent.interactor.parent_path() / "talk.h"));

  write_file("bad/problem.yaml", "limits: {memory: much}");
  EXPECT_THAT(error_of([] { imported("bad"); }), HasSubstr("cannot read the settings"));
}

TEST_F(Foreign, AnExportHasFreshAnswersAndComesBack) {
  Recipe recipe;
  recipe.name = "twice";
  recipe.time_limit = 3;
  recipe.comparison.absolute = 0.5;
  recipe.shape_text = "n: 1..9";
  recipe.corpus = corpus_under(here(), "twice");
  recipe.corpus.save("4\n", "stale\n");
  recipe.corpus.save("10\n", {});
  Problem problem = assemble(recipe);
  write_file("twice.py", "print(2 * int(input()))");
  problem.naive = std::make_shared<Program>(here() / "twice.py");
  std::vector<std::string> warnings;
  for_each_test(
      problem, 0, [](const NamedTest& test) { write_kattis_test("twice", test); },
      [&](const std::string& warning) { warnings.push_back(warning); });
  write_kattis_settings("twice", recipe);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("not valid")));

  const Recipe back = imported("twice");
  EXPECT_EQ(back.time_limit, 3);
  EXPECT_EQ(back.comparison.absolute, 0.5);
  EXPECT_FALSE(back.comparison.ignore_case);
  EXPECT_GE(back.corpus.load().size(), 2);
  for (const StoredTest& test : back.corpus.load()) {
    EXPECT_EQ(test.answer, std::to_string(2 * std::stoi(test.input)) + '\n');
  }
}

TEST_F(Foreign, AnExportLeavesOtherTestsAlone) {
  write_file("test/sample-1.in", "theirs\n");
  EXPECT_EQ(write_oj_test(".", {"sample-1", true, "ours\n", ""}).filename(), "sample-1-2.in");
  EXPECT_EQ(read_file("test/sample-1.in"), "theirs\n");
}

}  // namespace
}  // namespace refute
