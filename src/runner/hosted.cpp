// The forking interpreter and the resident JVM: refute's side of `runtime/python/` and
// `runtime/java/`.
//
// A host's descriptors 0, 1 and 2 are files in memory, which refute fills and empties between runs.
// Each byte that it reads from descriptor 3 asks for a run. It writes lines to descriptor 4:
//
//     ready                                   once, when it has started
//     forked PID                              if the run has a process of its own
//     ended STATUS [MICROSECONDS KILOBYTES]   as from wait4; the usage is that process's
//
// refute enforces the limits, by killing the host. A host declines an input by dying.

#include <fmt/core.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <optional>
#include <sstream>

#include "base/files.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "program/descriptors.hpp"
#include "runner/child.hpp"
#include "runner/ending.hpp"
#include "runner/method.hpp"
#include "runtime/common/meter.hpp"
#include "runtime/common/procfs.hpp"

namespace refute {
namespace {

constexpr double kLongestHostStart = 60;
constexpr double kSparedShareOfStart = 0.9;
constexpr int kHostPollMilliseconds = 10;

/// One started host. Its heap, stack and largest file were sized for one set of limits.
class LanguageHost {
 public:
  LanguageHost(const Runnable& runnable, const Limits& limits)
      : limits_(limits), warden_(host_launch(runnable)) {
    replies_.writer = Descriptor();
  }

  bool suits(const Limits& limits) const {
    return limits.memory_bytes == limits_.memory_bytes &&
           limits.output_bytes == limits_.output_bytes;
  }

  /// Unless the report's `stop` is `none`, this host must not be used again.
  runtime::Report run(std::string_view input, const Limits& limits, const runtime::Bounds& bounds) {
    if (!await_start(limits)) return {.stop = runtime::Stop::declined};
    rewrite(streams_[STDIN_FILENO], input);
    rewrite(streams_[STDOUT_FILENO], "");
    if (wrote_errors_) rewrite(streams_[STDERR_FILENO], "");

    runtime::Report report = await_end(limits, bounds);
    report.output_bytes = runtime::size_of_file(streams_[STDOUT_FILENO].get());
    const std::uint64_t error_bytes = runtime::size_of_file(streams_[STDERR_FILENO].get());
    wrote_errors_ = error_bytes > 0;
    // A plain process may write any amount to stderr, and finds no file from an earlier run.
    std::error_code gone;
    if (error_bytes > bounds.output_bytes || !fs::is_empty(scratch_, gone)) {
      report.stop = runtime::Stop::declined;
    }
    return report;
  }

  std::string output(std::size_t most_bytes) const {
    return contents_of(streams_[STDOUT_FILENO].get(), most_bytes);
  }

  std::string errors() const {
    if (!wrote_errors_) return "";
    const int file = streams_[STDERR_FILENO].get();
    const std::uint64_t size = runtime::size_of_file(file);
    std::string tail(std::min(size, runtime::Tail::kBytes), '\0');
    tail.resize(std::max<ssize_t>(::pread(file, tail.data(), tail.size(), size - tail.size()), 0));
    return tail;
  }

 private:
  Launch host_launch(Runnable host) const {
    host.command = host.host_command;
    Launch launch = launch_of(host, limits_);
    launch.bounds = {.output_bytes = limits_.output_bytes};
    for (const Descriptor& stream : streams_) launch.descriptors.push_back(stream.get());
    launch.descriptors.push_back(requests_.reader.get());
    launch.descriptors.push_back(replies_.writer.get());
    return launch;
  }

  /// The host shares the file's position.
  static void rewrite(const Descriptor& file, std::string_view bytes) {
    const auto size = static_cast<ssize_t>(bytes.size());
    if (::ftruncate(file.get(), size) != 0 || ::lseek(file.get(), 0, SEEK_SET) != 0 ||
        (size > 0 && ::pwrite(file.get(), bytes.data(), size, 0) != size)) {
      throw system_failure("write a file in memory");
    }
  }

  /// An empty line if there is none yet, and nothing if the host has died.
  std::optional<std::string> next_reply() {
    if (unread_.empty()) {
      if (!can_read(replies_.reader.get(), kHostPollMilliseconds)) return "";
      char block[128];
      const ssize_t count = ::read(replies_.reader.get(), block, sizeof block);
      if (count <= 0) return std::nullopt;
      unread_.assign(block, count);
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
  }

  bool await_start(const Limits& limits) {
    for (const Stopwatch watch; !is_ready_;) {
      const std::optional<std::string> reply = next_reply();
      if (!reply || should_abandon(limits) || watch.seconds() > kLongestHostStart) return false;
      is_ready_ = *reply == "ready";
    }
    return true;
  }

  runtime::Report await_end(const Limits& limits, const runtime::Bounds& bounds) {
    const int output = streams_[STDOUT_FILENO].get();
    const double earlier_seconds = runtime::cpu_seconds_of(warden_.pid());
    std::optional<runtime::Meter> meter(std::in_place, warden_.pid(), output, bounds,
                                        earlier_seconds);
    bool is_forked = false;
    if (!write_all(requests_.writer.get(), "!")) return {.stop = runtime::Stop::declined};

    for (std::optional<std::string> reply; (reply = next_reply()) && !should_abandon(limits);) {
      std::istringstream fields(*reply);
      std::string kind;
      int number = 0;
      fields >> kind >> number;
      if (kind == "ended") return report_of(number, fields, earlier_seconds);
      if (kind == "forked") {
        is_forked = true;
        meter.emplace(number, output, bounds);
        continue;
      }
      const runtime::Stop stop = meter->look();
      // A JVM's size is not this run's alone.
      if (stop == runtime::Stop::memory && !is_forked) break;
      if (stop != runtime::Stop::none) {
        return {.stop = stop,
                .cpu_seconds = meter->cpu_seconds(),
                .memory_bytes = meter->resident_bytes()};
      }
    }
    return {.stop = runtime::Stop::declined};
  }

  runtime::Report report_of(int status, std::istream& usage, double earlier_seconds) const {
    runtime::Report report{.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
                           .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0};
    if (std::uint64_t microseconds = 0, kilobytes = 0; usage >> microseconds >> kilobytes) {
      report.cpu_seconds = static_cast<double>(microseconds) * 1e-6;
      report.memory_bytes = kilobytes << 10;
    } else {
      report.cpu_seconds = runtime::cpu_seconds_of(warden_.pid()) - earlier_seconds;
    }
    return report;
  }

  Limits limits_;
  std::array<Descriptor, 3> streams_{memory_file(), memory_file(), memory_file()};
  Pipe requests_ = make_pipe();  ///< both ends stay open, so that a dead host cannot cause SIGPIPE
  Pipe replies_ = make_pipe();
  Warden warden_;
  fs::path scratch_ = fmt::format("/proc/{}/cwd", warden_.pid());
  std::string unread_;
  bool is_ready_ = false;
  bool wrote_errors_ = true;
};

class HostedMethod : public Method {
 public:
  explicit HostedMethod(const Runnable& runnable) : runnable_(runnable) {}

  std::string_view name() const override {
    return runnable_.host == Host::java ? "resident" : "fork";
  }

  std::size_t run(std::span<const std::string_view> inputs, const Limits& limits,
                  double budget_seconds, std::span<Outcome> outcomes) override {
    const Stopwatch watch;
    std::size_t count = 0;
    while (run_one(inputs[count], limits, outcomes[count])) {
      const bool finished = outcomes[count++].ending == Ending::finished;
      if (!finished || count == inputs.size() || watch.seconds() >= budget_seconds) break;
    }
    return count;
  }

 private:
  bool run_one(std::string_view input, const Limits& limits, Outcome& outcome) {
    const bool is_cold = !host_ || !host_->suits(limits);
    if (is_cold) host_.emplace(runnable_, limits);
    runtime::Bounds bounds = bounds_of(runnable_, limits);
    // Only the first run loads the library. Later, the whole allowance would just prolong each
    // hang.
    if (!is_cold) bounds.cpu_seconds -= kSparedShareOfStart * runnable_.overhead.seconds;
    runtime::Report report = host_->run(input, limits, bounds);
    if (should_abandon(limits)) report.stop = runtime::Stop::cancelled;

    outcome.errors = host_->errors();
    conclude(report, bounds, Build::plain, outcome);
    if (is_cold && outcome.ending == Ending::finished) {
      // Or the search would take this input for a slow one.
      outcome.cpu_seconds = std::max(0.0, outcome.cpu_seconds - runnable_.overhead.seconds);
    }
    outcome.output = host_->output(bytes_to_keep(outcome.ending));
    // Running out of heap or of stack can leave the JVM's own classes half initialised.
    const bool is_spoilt =
        runnable_.host == Host::java &&
        (outcome.ending == Ending::memory_limit || contains(outcome.errors, "StackOverflowError"));
    if (report.stop != runtime::Stop::none || is_spoilt) host_.reset();
    return report.stop != runtime::Stop::declined;
  }

  const Runnable& runnable_;
  std::optional<LanguageHost> host_;
};

}  // namespace

std::unique_ptr<Method> language_host(const Runnable& runnable) {
  return std::make_unique<HostedMethod>(runnable);
}

}  // namespace refute
