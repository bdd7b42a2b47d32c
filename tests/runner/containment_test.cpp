#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <linux/landlock.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <sstream>
#include <thread>

#include "program/descriptors.hpp"
#include "runner/child.hpp"
#include "support.hpp"

namespace refute {
namespace {

/// What "multiply" reports of itself.
struct Family {
  explicit Family(const std::string& line) {
    std::istringstream(line) >> parent >> child >> scratch;
  }

  bool is_gone() const {
    return !fs::exists(fmt::format("/proc/{}", parent)) &&
           !fs::exists(fmt::format("/proc/{}", child)) && !fs::exists(scratch);
  }

  int parent = 0;
  int child = 0;
  std::string scratch;
};

bool has_landlock() {
  return ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0;
}

class Containment : public EveryMethod {};
INSTANTIATE_TEST_SUITE_P(, Containment, kMethods, name_of_method);

TEST_P(Containment, NothingOutlivesAnExitOrATimeout) {
  for (const char* input : {"multiply", "multiply_and_spin"}) {
    const Family family(runner_for(misbehaver())->run(input, {.cpu_seconds = 0.1}).output);
    ASSERT_GT(family.child, 0);
    EXPECT_TRUE(family.is_gone()) << input;
  }
}

TEST_P(Containment, WritesStayInTheScratchFolder) {
  if (!has_landlock()) GTEST_SKIP() << "this kernel has no Landlock";
  const TemporaryFolder outside;
  write_file(outside.path() / "old", "precious");
  const auto runner = runner_for(misbehaver());
  EXPECT_EQ(runner->run("write " + (outside.path() / "new").string(), {}).exit_status, 1);
  EXPECT_EQ(runner->run("write " + (outside.path() / "old").string(), {}).exit_status, 1);
  EXPECT_EQ(runner->run("write here", {}).ending, Ending::finished);
  EXPECT_FALSE(fs::exists(outside.path() / "new"));
  EXPECT_EQ(read_file(outside.path() / "old"), "precious");
}

TEST_P(Containment, SocketsAreRefused) {
  const Descriptor server(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t length = sizeof address;
  ASSERT_EQ(::bind(server.get(), reinterpret_cast<sockaddr*>(&address), length), 0);
  ASSERT_EQ(::listen(server.get(), 1), 0);
  ASSERT_EQ(::getsockname(server.get(), reinterpret_cast<sockaddr*>(&address), &length), 0);
  const std::string input = fmt::format("connect {}", ntohs(address.sin_port));

  EXPECT_EQ(runner_for(misbehaver())->run(input, {}).exit_status, 1);
  EXPECT_FALSE(can_read(server.get(), 0));

  // The same program does connect when it is let.
  const Descriptor file = sealed_file(input);
  Launch launch = launch_of(misbehaver(), {});
  launch.descriptors = {file.get()};
  launch.sandboxed = false;
  EXPECT_EQ(Child(launch, {}).wait().ending, Ending::finished);
}

TEST(Child, MayWriteInTheFolderThatItIsGiven) {
  const TemporaryFolder folder;
  const Descriptor input = sealed_file("write " + (folder.path() / "feedback").string());
  Launch launch = launch_of(misbehaver(), {});
  launch.descriptors = {input.get()};
  launch.writable = folder.path();
  EXPECT_EQ(Child(launch, {}).wait().ending, Ending::finished);
  EXPECT_TRUE(fs::exists(folder.path() / "feedback"));
}

TEST(Child, AMissingCommandIsNamed) {
  Launch launch;
  launch.command = {"/no/such/program"};
  try {
    const Child child(launch, {});
    FAIL();
  } catch (const Error& error) {
    EXPECT_STREQ(error.what(), "cannot start /no/such/program: No such file or directory");
  }
}

TEST(Child, NothingOutlivesItsKilledOwner) {
  Launch launch = launch_of(misbehaver(), {.cpu_seconds = 30});
  const Descriptor input = sealed_file("multiply_and_spin");
  const auto [ours, theirs] = message_sockets();
  launch.descriptors = {input.get(), theirs.get()};
  const int owner = ::fork();
  ASSERT_GE(owner, 0);
  if (owner == 0) {
    Child(launch, {}).wait();
    ::_exit(0);
  }
  std::string line(4096, '\0');
  const ssize_t length =
      can_read(ours.get(), 60'000) ? ::read(ours.get(), line.data(), line.size()) : 0;
  const Family family(line.substr(0, length));
  const bool was_there = family.child > 0 && !family.is_gone();
  ::kill(owner, SIGKILL);
  ::waitpid(owner, nullptr, 0);

  ASSERT_TRUE(was_there);
  for (int look = 0; look < 2000 && !family.is_gone(); ++look)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  EXPECT_TRUE(family.is_gone());
}

TEST(Runner, LeaksNoDescriptor) {
  const auto use_every_method = [] {
    Runner runner(misbehaver());
    do {
      for (const char* input : {"copy a", "abort", "spoil x"}) runner.run(input, {});
    } while (runner.demote());
    return std::distance(fs::directory_iterator("/proc/self/fd"), {});
  };
  const auto open_after_first = use_every_method();
  EXPECT_EQ(use_every_method(), open_after_first);
}

}  // namespace
}  // namespace refute
