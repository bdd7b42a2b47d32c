#include "search/guided/campaign.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <filesystem>

#include "program/descriptors.hpp"

namespace refute {
namespace {

/// Each message is one packet: this header, then two byte strings. A request holds the input and
/// the one to cross it with; a reply holds the mutant and its features.
struct Header {
  bool mutate = false;
  unsigned seed = 0;
  std::size_t first_size = 0;
};

struct Packet {
  Header header;
  std::string_view first;
  std::string_view second;
};

constexpr std::size_t kMostPacketBytes =
    sizeof(Header) + 2 * kMostFuzzBytes + kMostFeatures * sizeof(Feature);

bool send_packet(int socket, Header header, std::string_view first, std::string_view second) {
  header.first_size = first.size();
  std::string bytes(reinterpret_cast<const char*>(&header), sizeof header);
  bytes.append(first).append(second);
  return TEMP_FAILURE_RETRY(::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL)) > 0;
}

std::optional<Packet> receive_packet(int socket, std::string& buffer) {
  buffer.resize(kMostPacketBytes);
  const ssize_t size = TEMP_FAILURE_RETRY(::recv(socket, buffer.data(), buffer.size(), 0));
  if (size <= 0) return std::nullopt;
  Header header;
  std::memcpy(&header, buffer.data(), sizeof header);
  const auto body = std::string_view(buffer).substr(sizeof header, size - sizeof header);
  return Packet{header, body.substr(0, header.first_size), body.substr(header.first_size)};
}

/// The child's side. It ends when its parent does.
class RemoteTarget final : public FuzzTarget {
 public:
  explicit RemoteTarget(int socket) : socket_(socket) {}

  Mutant mutate(std::string_view from, std::string_view other, unsigned seed) override {
    return call({.mutate = true, .seed = seed}, from, other);
  }

  Mutant run(std::string_view input) override { return call({}, input, {}); }

 private:
  Mutant call(Header header, std::string_view first, std::string_view second) {
    if (!send_packet(socket_, header, first, second)) ::_exit(0);
    const auto reply = receive_packet(socket_, buffer_);
    if (!reply) ::_exit(0);
    Mutant mutant{std::string(reply->first),
                  std::vector<Feature>(reply->second.size() / sizeof(Feature))};
    reply->second.copy(reinterpret_cast<char*>(mutant.features.data()), reply->second.size());
    return mutant;
  }

  int socket_;
  std::string buffer_;
};

[[noreturn]] void become_libfuzzer(int socket, std::vector<std::string> arguments) {
  constexpr int kSocket = 3;
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  ::signal(SIGINT, SIG_IGN);
  // Other threads' pipes must close when they close them.
  ::dup2(socket, kSocket);
  ::closefrom(kSocket + 1);
  const int nowhere = ::open("/dev/null", O_RDWR);
  for (int stream = 0; stream < kSocket; ++stream) ::dup2(nowhere, stream);
  // Should libFuzzer exit, the parent's static objects are not this process's to destroy.
  std::atexit([] { ::_exit(1); });
  RemoteTarget target(kSocket);
  run_libfuzzer(std::move(arguments), target);
}

std::vector<std::string> libfuzzer_arguments(const Corpus& corpus, const GuideOptions& options,
                                             bool resumes) {
  // It waits while other stages run, and the programs' limits are enforced elsewhere.
  std::vector<std::string> arguments{
      "refute",          fmt::format("-seed={}", 1 + options.seed % INT32_MAX),
      "-timeout=0",      "-report_slow_units=1000000",
      "-rss_limit_mb=0", "-handle_int=0",
      "-handle_term=0",  "-verbosity=0",
      "-print_funcs=0",  fmt::format("-reload={}", resumes && !options.repeatable ? 5 : 0)};
  if (resumes && !corpus.work_folder.empty()) {
    const auto folder = coverage_folder_of(corpus);
    corpus.make_work_folder();
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) {
      throw Error(Blame::environment,
                  fmt::format("cannot make {}: {}", folder.string(), failure.message()));
    }
    arguments.push_back(folder.string());
  }
  return arguments;
}

}  // namespace

Campaign::Campaign(const Matchup& matchup, const GuideOptions& options, bool resumes)
    : guide_(matchup, options) {
  auto arguments = libfuzzer_arguments(matchup.problem.corpus, options, resumes);
  auto [ours, theirs] = message_sockets();
  child_ = ::fork();
  if (child_ < 0) throw system_failure("start libFuzzer");
  if (child_ == 0) become_libfuzzer(theirs.get(), std::move(arguments));
  socket_ = std::move(ours);
}

Campaign::~Campaign() {
  // It finishes writing its last input, then finds the socket closed.
  ::shutdown(socket_.get(), SHUT_RDWR);
  TEMP_FAILURE_RETRY(::waitpid(child_, nullptr, 0));
}

void Campaign::step(std::uint64_t most_tests) {
  const auto request = receive_packet(socket_.get(), buffer_);
  if (!request) throw Error(Blame::environment, "libFuzzer has stopped unexpectedly");
  guide_.allow(most_tests);
  const Mutant mutant = request->header.mutate
                            ? guide_.mutate(request->first, request->second, request->header.seed)
                            : guide_.run(request->first);
  const std::size_t features = std::min(mutant.features.size(), kMostFeatures);
  send_packet(socket_.get(), {}, mutant.text,
              {reinterpret_cast<const char*>(mutant.features.data()), features * sizeof(Feature)});
}

}  // namespace refute
