#include "judge/relay.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <array>
#include <utility>

namespace refute {
namespace {

/// Of a transcript's start, and of its end.
constexpr std::size_t kKeptBytes = std::size_t{16} << 10;

}  // namespace

void Transcript::add(char mark, std::string_view said) {
  if (std::exchange(mark_, mark) != mark && std::exchange(in_line_, false)) text_ += '\n';
  while (!said.empty()) {
    const std::string_view line = said.substr(0, std::min(said.find('\n'), said.size() - 1) + 1);
    if (!in_line_) text_ += {mark, ' '};
    text_ += line;
    in_line_ = !line.ends_with('\n');
    said.remove_prefix(line.size());
  }
  if (text_.size() < 4 * kKeptBytes) return;
  const std::size_t head_line = text_.rfind('\n', kKeptBytes);
  const std::size_t cut = head_line != text_.npos ? head_line : kKeptBytes;
  const std::size_t tail = text_.size() - kKeptBytes;
  const std::size_t tail_line = text_.find('\n', tail);
  const std::size_t resume = tail_line < text_.size() - 1 ? tail_line + 1 : tail;
  const bool marked = std::string_view(text_).substr(0, cut).ends_with("\n...");
  text_.replace(cut, resume - cut, marked ? "\n" : "\n...\n");
}

std::string Transcript::text() const {
  return in_line_ ? text_ + '\n' : text_;
}

Relay::Relay(char mark) : mark_(mark) {
  ::fcntl(from_speaker_.reader.get(), F_SETFL, O_NONBLOCK);
  ::fcntl(to_listener_.writer.get(), F_SETFL, O_NONBLOCK);
}

std::array<pollfd, 2> Relay::events() const {
  return {{{from_speaker_.reader.get(), POLLIN, 0},
           {pending_.empty() ? -1 : to_listener_.writer.get(), POLLOUT, 0}}};
}

bool Relay::pump(Transcript& transcript) {
  const bool heard = listen(transcript);
  const bool passed_on = forward();
  if (hanging_up_ && !heard && pending_.empty()) to_listener_.writer = Descriptor();
  return heard || passed_on;
}

bool Relay::delivered() const {
  int unread = 0;
  return pending_.empty() && ::ioctl(to_listener_.reader.get(), FIONREAD, &unread) == 0 &&
         unread == 0;
}

bool Relay::listen(Transcript& transcript) {
  if (!from_speaker_.reader) return false;
  std::array<char, 1 << 16> block;
  const ssize_t count = ::read(from_speaker_.reader.get(), block.data(), block.size());
  if (count == 0) from_speaker_.reader = Descriptor();
  if (count <= 0) return false;
  const std::string_view said(block.data(), count);
  transcript.add(mark_, said);
  pending_ += said;
  bytes_ += said.size();
  lines_ += std::ranges::count(said, '\n');
  in_line_ = !said.ends_with('\n');
  return true;
}

bool Relay::forward() {
  if (pending_.empty()) return false;
  const ssize_t count =
      ::write(to_listener_.writer.get(), &pending_[sent_], pending_.size() - sent_);
  if (count <= 0) return false;
  sent_ += count;
  if (sent_ == pending_.size()) {
    pending_.clear();
    sent_ = 0;
  }
  return true;
}

}  // namespace refute
