#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "base/descriptor.hpp"
#include "base/error.hpp"

namespace refute {

/// "cannot ACTION: the reason in errno", as the environment's fault.
Error system_failure(std::string_view action);

/// A nameless, empty file in memory.
Descriptor memory_file();

/// One that holds these bytes and cannot be changed, positioned at its start.
Descriptor sealed_file(std::string_view bytes);

/// The start of a file, wherever its position is.
std::string contents_of(int file, std::size_t most_bytes);

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

Pipe make_pipe();

/// Two connected sockets that carry whole messages.
std::pair<Descriptor, Descriptor> message_sockets();

/// Whether there is something to read, or the other end has closed, within that time.
bool can_read(int descriptor, int milliseconds);

}  // namespace refute
