#include "languages/support.hpp"

namespace refute {
namespace {

using testing::HasSubstr;

constexpr std::string_view kPythonPrelude = R"(import os, sys
def total(text): return '%d\n' % sum(map(int, text.split()))
)";

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long programs are split over lines.
constexpr std::string_view kPythonHabits[] = {
    // Reading
    "print(total(input()), end='')",
    "sys.stdout.write(total(open(0).read()))",
    "os.write(1, total(os.read(0, os.fstat(0).st_size)).encode())",
    "sys.stdout.buffer.write(total(sys.stdin.buffer.read()).encode())",
    "import mmap\nprint(total(mmap.mmap(0, 0, access=mmap.ACCESS_READ).read()), end='')",
    "open('/dev/stdout', 'w').write(total(open('/dev/stdin').read()))",
    "import fileinput\nprint(total(''.join(fileinput.input())), end='')",
    "if os.path.exists('input.txt'): sys.stdin = open('input.txt')\nprint(total(input()), end='')",
    // Writing at the last moment
    "import atexit, io\nsys.stdout = held = io.StringIO()\nprint(total(input()), end='')\n"
    "atexit.register(lambda: sys.__stdout__.write(held.getvalue()))",
    "sys.stdout = open(1, 'w')\nprint(total(input()), end='')",
    "class Out:\n  text = ''\n  def write(self, text): self.text += text\n"
    "  def flush(self): os.write(1, self.text.encode()); self.text = ''\n"
    "sys.stdout = Out()\nprint(total(input()), end='')",
    // Leaving
    "print(total(input()), end='')\nexit()\nprint(0)",
    "try: sys.exit(0)\nfinally: print(total(input()), end='')",
    "print(total(input()), end='', flush=True)\nprint(0)\nos._exit(0)",
    "print(total(input()), end='')\nfor s in sys.stdin, sys.stdout, sys.stderr: s.close()",
    // Threads and depth
    "import threading, time\nthreading.stack_size(1 << 28)\n"
    "def main(): time.sleep(0.01); print(total(input()), end='')\n"
    "threading.Thread(target=main).start()",
    "import threading, time\nthreading.Thread(target=time.sleep, args=[99], daemon=True).start()\n"
    "print(total(input()), end='')",
    "sys.setrecursionlimit(10**7)\ndef f(n): return f(n - 1) if n else input()\n"
    "print(total(f(10**6)), end='')",
    // State that must not last
    "import math, builtins\nassert not hasattr(math, 'seen')\nmath.seen = builtins.seen = 1\n"
    "assert __name__ == '__main__' and sys.argv == [__file__]\nprint(total(input()), end='')",
    "import helper\nhelper.texts.append(input())\nprint(total(' '.join(helper.texts)), end='')",
    "sys.stderr.write('debug\\n' * 100000)\nprint(total(input()), end='')",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

constexpr std::string_view kPythonMisbehaver = R"(import os, sys, time
how = input()
def divide(n):
    return 1 // n
if how == 'divide': divide(0)
if how == 'library': __import__('fractions').Fraction('x')
if how == 'recurse': (lambda f: f(f))(lambda f: f(f))
if how == 'status': sys.exit(3)
if how == 'message': sys.exit('no')
if how == 'abort': os.abort()
if how == 'sleep': time.sleep(99)
held = []
while how == 'spin': pass
while how == 'allocate': held.append(b'x' * (1 << 24))
while how == 'print': print('x' * 1000)
print('fine')
)";

/// The parameter is the interpreter.
class Python : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override { SKIP_WITHOUT(GetParam()); }

  const Runnable& build(std::string_view text) {
    return sources_.build(std::to_string(++count_) + extension(), text);
  }

  void expect_habit(std::string_view habit, std::string_view method = "fork") {
    SCOPED_TRACE(habit);
    const Runnable& program = build(std::string(kPythonPrelude).append(habit));
    Runner runner(program);
    expect_sums(program, runner);
    EXPECT_EQ(runner.method(), method);
  }

  std::string extension() const { return GetParam() == "pypy3" ? ".pypy" : ".py"; }

  Sources sources_;
  int count_ = 0;
};

TEST_P(Python, GivesRightResultsInEveryHabit) {
  sources_.write("helper.py", "texts = []\n");
  for (const std::string_view habit : kPythonHabits) expect_habit(habit);
}

TEST_P(Python, RunsFinalizersAsItsInterpreterDoes) {
  for (const std::string_view text :
       {"class A:\n  def __del__(self): print(answer)\nanswer = 5\na = A()\n",
        "out = open(1, 'w')\nout.write('5')\n",
        "def f():\n  try: yield\n  finally: print(5)\ng = f()\nnext(g)\n"}) {
    const Runnable& program = build(text);
    const Outcome plain = run_process(program, "", {});
    if (GetParam() == "python3") {
      EXPECT_THAT(plain.output, HasSubstr("5")) << text;
    }
    expect_answer(Runner(program).run("", {}), plain.output);
  }
}

TEST_P(Python, DemotesWhenAForkWouldDiffer) {
  expect_habit("open('notes', 'x')\nprint(total(input()), end='')", "process");
  sources_.write("heapq.py", "read = input\n");
  expect_habit("import heapq\nprint(total(heapq.read()), end='')", "process");
}

TEST_P(Python, StartsEachRunWithItsOwnClockAndSeed) {
  const Runnable& program = build(
      "import random, time\nprint(time.process_time() < 0.05, random.random())\n"
      "while time.process_time() < 0.05: pass\n");
  Runner runner(program);
  const std::string first = runner.run("", {}).output;
  const std::string second = runner.run("", {}).output;
  EXPECT_THAT(second, testing::StartsWith("True"));
  EXPECT_NE(first, second);
}

TEST_P(Python, ReadsSourcesAsPeopleSaveThem) {
  sources_.write("helper.py", "word = '가'\n");
  for (const std::string_view text :
       {"\xEF\xBB\xBFif 1:\r\n  print('가')\r\n",
        "# \xC7\xD1\xB1\xDB\nimport helper\nassert helper.word == '\xB0\xA1'\nprint(helper.word)",
        "# coding: cp949\nprint('\xB0\xA1')\n"}) {
    const Runnable& program = build(text);
    expect_answer(Runner(program).run("", {}), "가\n");
    expect_answer(run_process(program, "", {}), "가\n");
  }
}

TEST_P(Python, ShowsExceptionsWithTheirLines) {
  const Runnable& program = build(kPythonMisbehaver);
  Runner runner(program);
  const auto check = [&](std::string_view input, std::string_view reason, int line) {
    expect_crash(program, runner.run(input, {}), reason, line);
    expect_crash(program, run_process(program, input, {}), reason, line);
  };
  check("divide\n", "ZeroDivisionError: ", 4);
  check("library\n", "ValueError: Invalid literal", 6);
  check("recurse\n", "RecursionError: ", 7);
  check("status\n", "exit status 3", 0);
  check("message\n", "exit status 1", 0);
  check("abort\n", "aborted", 0);
  EXPECT_EQ(runner.method(), "fork");
}

TEST_P(Python, EnforcesLimitsAndCarriesOn) {
  const Runnable& program = build(kPythonMisbehaver);
  Runner runner(program);
  const auto check = [&](std::string_view input, const Limits& limits, Ending ending) {
    EXPECT_EQ(runner.run(input, limits).ending, ending) << input;
    expect_answer(runner.run("ok\n", {}), "fine\n");
    EXPECT_EQ(run_process(program, input, limits).ending, ending) << input;
  };
  check("spin\n", {.cpu_seconds = 0.02}, Ending::time_limit);
  check("allocate\n", {.cpu_seconds = 20, .memory_bytes = 8 << 20}, Ending::memory_limit);
  check("print\n", {.output_bytes = 1 << 20}, Ending::output_limit);
  EXPECT_TRUE(runner.run("sleep\n", {.cpu_seconds = 0.01}).idle);
  EXPECT_EQ(runner.method(), "fork");
}

TEST_P(Python, IsNotChargedForItsInterpreter) {
  expect_answer(run_process(build("print(1)"), "", {.cpu_seconds = 0.1, .memory_bytes = 4 << 20}),
                "1\n");
}

TEST_P(Python, ReportsASyntaxErrorBeforeAnyRun) {
  const std::string message = sources_.compile_error("bad" + extension(), "n = 1\nn = = 2\n");
  EXPECT_THAT(message, HasSubstr("SyntaxError"));
  EXPECT_THAT(message, HasSubstr("line 2"));
}

INSTANTIATE_TEST_SUITE_P(, Python, testing::Values("python3", "pypy3"),
                         [](const auto& info) { return info.param; });

}  // namespace
}  // namespace refute
