#pragma once

#include <poll.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "program/descriptors.hpp"

namespace refute {

/// What two programs said to each other, in order. A long one keeps its start and its end.
class Transcript {
 public:
  /// `mark` is '>' or '<'.
  void add(char mark, std::string_view said);
  std::string text() const;

 private:
  std::string text_;
  char mark_ = 0;
  bool in_line_ = false;
};

/// One direction of a dialogue: a pipe from the speaker to us, and one from us to the listener.
/// Standing between them, we hear everything, and neither learns that the other has gone until we
/// choose.
class Relay {
 public:
  explicit Relay(char mark);

  int speaker_end() const { return from_speaker_.writer.get(); }
  int listener_end() const { return to_listener_.reader.get(); }

  /// Call once the speaker has its end.
  void started() { from_speaker_.writer = Descriptor(); }

  /// What to wait for before the next `pump`.
  std::array<pollfd, 2> events() const;

  /// Passes on what it can without blocking; false if nothing moved.
  bool pump(Transcript& transcript);

  /// The listener will see the end of its input, after all that the speaker has said.
  void hang_up() { hanging_up_ = true; }

  bool speaker_closed() const { return !from_speaker_.reader; }
  bool hung_up() const { return hanging_up_; }

  /// Whether the listener has read all that was said.
  bool delivered() const;

  std::size_t bytes() const { return bytes_; }
  std::int64_t lines() const { return lines_ + (in_line_ ? 1 : 0); }

 private:
  bool listen(Transcript& transcript);
  bool forward();

  char mark_;
  Pipe from_speaker_ = make_pipe();
  Pipe to_listener_ = make_pipe();  ///< its reader stays open, so that a write never raises SIGPIPE
  std::string pending_;
  std::size_t sent_ = 0;  ///< of `pending_`
  std::size_t bytes_ = 0;
  std::int64_t lines_ = 0;
  bool in_line_ = false;
  bool hanging_up_ = false;
};

}  // namespace refute
