#pragma once

#include <optional>

#include "base/stopwatch.hpp"
#include "judge/relay.hpp"
#include "runner/child.hpp"

namespace refute {

/// A program and an interactor, running and talking. The order in which they happen to exit never
/// decides the verdict: an interactor sees the end of its input only after a program that finished.
class Game {
 public:
  enum class Stop {
    interactor_ended,
    program_ended,
    both_waiting,
    too_much_output,
    abandoned,
  };

  Game(const Runnable& program, const Limits& limits, const Runnable& interactor,
       const std::vector<std::string>& arguments, const std::filesystem::path& writable);

  /// Plays until the interactor has ended, or has read all that a failed program said.
  Stop play();

  /// After the interactor has ended: lets the program run to its end.
  Stop play_out();

  /// Each stops its process if it still runs.
  Outcome program_outcome();
  Outcome interactor_outcome();

  std::string transcript() const { return transcript_.text(); }
  std::int64_t queries() const { return queries_.lines(); }

 private:
  /// Waits a little, and passes on what was said. Gives a reason to stop that holds at any stage.
  std::optional<Stop> step();
  bool pump();
  bool is_stuck();

  Limits limits_;
  Relay queries_{'>'};
  Relay replies_{'<'};
  Transcript transcript_;
  std::optional<Child> program_;
  std::optional<Child> interactor_;
  bool program_ended_ = false;
  bool interactor_ended_ = false;
  bool quiet_ = false;     ///< nothing happened in the last step
  Stopwatch silence_;      ///< since anything was said, or anyone ended
  Stopwatch both_asleep_;  ///< since either was seen awake
};

}  // namespace refute
