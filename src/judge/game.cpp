#include "judge/game.hpp"

#include <algorithm>
#include <array>

#include "judge/jury_run.hpp"
#include "judge/waiting.hpp"

namespace refute {
namespace {

/// How long we watch before we believe that a process with several threads is only waiting.
constexpr double kPatienceSeconds = 1;

}  // namespace

Game::Game(const Runnable& program, const Limits& limits, const Runnable& interactor,
           const std::vector<std::string>& arguments, const std::filesystem::path& writable)
    : limits_(limits) {
  // The interactor must outlast any program, even one that a language or a sanitizer slows.
  Limits lenient = jury_limits();
  lenient.cpu_seconds += 20 * limits.cpu_seconds;
  Launch launch = launch_of(interactor, lenient, arguments);
  launch.descriptors = {queries_.listener_end(), replies_.speaker_end()};
  launch.writable = writable;
  interactor_.emplace(launch, lenient);
  replies_.started();

  launch = launch_of(program, limits);
  launch.descriptors = {replies_.listener_end(), queries_.speaker_end()};
  program_.emplace(launch, limits, program.build);
  queries_.started();
}

Game::Stop Game::play() {
  while (true) {
    if (const auto stop = step()) return *stop;
    if (interactor_ended_) return Stop::interactor_ended;
    if (program_ended_ && program_->wait().ending == Ending::finished) {
      queries_.hang_up();
      pump();
    } else if (program_ended_ && quiet_) {
      const bool has_read_all =
          queries_.delivered() &&
          waiting_on(interactor_->pid(), queries_.listener_end()) != Waiting::no;
      if (has_read_all || silence_.seconds() > kPatienceSeconds) return Stop::program_ended;
    } else if (quiet_ && is_stuck()) {
      // A side that closed its output on purpose may be waiting for the other to notice.
      Relay& closed = queries_.speaker_closed() && !queries_.hung_up() ? queries_ : replies_;
      if (!closed.speaker_closed() || closed.hung_up()) return Stop::both_waiting;
      closed.hang_up();
    }
  }
}

Game::Stop Game::play_out() {
  replies_.hang_up();
  for (pump(); !program_ended_;) {
    if (const auto stop = step()) return *stop;
  }
  return Stop::program_ended;
}

Outcome Game::program_outcome() {
  program_->kill();
  return program_->wait();
}

Outcome Game::interactor_outcome() {
  interactor_->kill();
  return interactor_->wait();
}

std::optional<Game::Stop> Game::step() {
  const auto [query_in, query_out] = queries_.events();
  const auto [reply_in, reply_out] = replies_.events();
  std::array<pollfd, 6> events = {{{program_ended_ ? -1 : program_->descriptor(), POLLIN, 0},
                                   {interactor_ended_ ? -1 : interactor_->descriptor(), POLLIN, 0},
                                   query_in,
                                   query_out,
                                   reply_in,
                                   reply_out}};
  quiet_ = ::poll(events.data(), events.size(), quiet_ ? 10 : 2) == 0;
  program_ended_ = program_ended_ || events[0].revents != 0;
  interactor_ended_ = interactor_ended_ || events[1].revents != 0;
  if (!quiet_) silence_ = both_asleep_ = Stopwatch();
  pump();

  if (should_abandon(limits_)) return Stop::abandoned;
  if (queries_.bytes() > limits_.output_bytes) return Stop::too_much_output;
  if (replies_.bytes() > jury_limits().output_bytes) {
    throw Error(Blame::problem, "the interactor never stops writing");
  }
  return std::nullopt;
}

bool Game::pump() {
  const bool asked = queries_.pump(transcript_);
  const bool replied = replies_.pump(transcript_);
  return asked || replied;
}

bool Game::is_stuck() {
  // In this order: only we feed them, so if both then block and have said nothing new, it is final.
  Waiting waiting = queries_.delivered() && replies_.delivered() ? Waiting::surely : Waiting::no;
  waiting = std::min(waiting, waiting_on(program_->pid(), replies_.listener_end()));
  if (waiting != Waiting::no) {
    waiting = std::min(waiting, waiting_on(interactor_->pid(), queries_.listener_end()));
  }
  if (pump() || waiting == Waiting::no) {
    both_asleep_ = Stopwatch();
    return false;
  }
  return waiting == Waiting::surely || both_asleep_.seconds() > kPatienceSeconds;
}

}  // namespace refute
