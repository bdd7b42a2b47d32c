#include "runner/process.hpp"
#include <gtest/gtest.h>
#include "base/files.hpp"
namespace refute {
TEST(Process, RunsAProgram) {
  const TemporaryFolder folder;
  write_file(folder.path() / "a.cpp",
             "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n + 1); }");
  const Program program(folder.path() / "a.cpp");
  EXPECT_EQ(run_process(program.build(), "4\n", {}).output, "5");
}
}  // namespace refute
