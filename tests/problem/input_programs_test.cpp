#include "problem/input_programs.hpp"

#include <set>

#include "problem/in_folder.hpp"

namespace refute {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
class InputPrograms : public InFolder {
 protected:
  static std::shared_ptr<const Program> script(const char* name, const char* source) {
    write_file(name, source);
    return std::make_shared<Program>(here() / name);
  }
};

TEST_F(InputPrograms, AGeneratorGetsItsRangesAndASeed) {
  const auto echo =
      script("gen.py", "import sys; print(*sys.argv[1:]); assert sys.argv[-1] != '13'");
  EXPECT_EQ(make_generator(echo, "")->generate(7), "7\n");
  EXPECT_EQ(make_generator(echo, "s{seed} -n=2e3..2000 ../x")->generate(7), "s7 -n=2000 ../x\n");
  std::set<std::string> drawn;
  for (int seed = 0; seed < 200; ++seed) {
    drawn.insert(make_generator(echo, "-1..1 {seed}")->invocation(seed).substr(7, 2));
  }
  EXPECT_THAT(drawn, ElementsAre("-1", "0 ", "1 "));
  EXPECT_THAT(error_of([&] { make_generator(echo, "9..1"); }), HasSubstr("not a range"));
  EXPECT_THAT(error_of([&] { make_generator(echo, "")->generate(13); }, Blame::problem),
              HasSubstr("generator gen.py 13 failed"));
}

TEST_F(InputPrograms, ValidatorsOfBothProtocols) {
  for (const auto& program :
       {script("t.py", "import sys; sys.exit(0 if input() == '1' else 'too big')"),
        script("k.py", "import sys; assert input() == '1', 'too big'; sys.exit(42)")}) {
    const auto validator = make_validator({program, {}, {}});
    EXPECT_THAT(validator->objection("2\n").value_or(""), HasSubstr("too big"));
    EXPECT_EQ(validator->objection("1\n"), std::nullopt);
  }
  EXPECT_TRUE(make_validator({script("z.py", ""), Protocol::kattis, {}})->objection("1\n"));
}

}  // namespace
}  // namespace refute
