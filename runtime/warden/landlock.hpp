#pragma once

namespace refute::runtime {

/// Lets this process write only in the two folders (the second may be empty) and to /dev/null, and
/// signal only its descendants. Does as much of that as the kernel offers; false on a failure.
bool confine_writes(const char* scratch, const char* writable);

}  // namespace refute::runtime
