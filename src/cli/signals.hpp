#pragma once

namespace refute {

/// Makes Ctrl-C, SIGTERM and SIGHUP set `interrupted`, and a closed pipe an ordinary error.
void catch_signals();

/// Whether one of them has come. Unlike `interrupted`, it is never cleared.
bool signalled();

}  // namespace refute
