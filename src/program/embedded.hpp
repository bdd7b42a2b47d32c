#pragma once

namespace refute {

// Descriptors of the binaries built from `runtime/`, which refute carries inside itself.

int warden_file();
int host_library_file();
int misreads_library_file();

}  // namespace refute
