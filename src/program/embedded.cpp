#include "program/embedded.hpp"

#include "program/descriptors.hpp"

asm(".pushsection .rodata\n"
    "refute_warden_start: .incbin \"" REFUTE_WARDEN
    "\"\n"
    "refute_warden_end:\n"
    ".popsection");

extern "C" const char refute_warden_start[], refute_warden_end[];

namespace refute {

int warden_file() {
  static const Descriptor file = sealed_file({refute_warden_start, refute_warden_end});
  return file.get();
}

}  // namespace refute
