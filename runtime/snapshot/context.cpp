#include "runtime/snapshot/context.hpp"

#include <cstdint>

asm(R"(
  .pushsection .text
  .globl refute_enter, refute_escape
  .hidden refute_enter, refute_escape
refute_enter:
  .cfi_startproc
  .cfi_undefined rip
  .irp register, rbx, rbp, r12, r13, r14, r15
  push %\register
  .endr
  mov %rsp, (%rdx)
  mov %rsi, %rsp
  xor %ebp, %ebp
  call *%rdi
  ud2
  .cfi_endproc
refute_escape:
  mov %rdi, %rsp
  cld
  fninit
  pushq $0x1F80
  ldmxcsr (%rsp)
  pop %rax
  .irp register, r15, r14, r13, r12, rbp, rbx
  pop %\register
  .endr
  ret
  .popsection
)");

namespace refute::runtime {

bool has_default_float_modes() {
  constexpr unsigned kSseFlags = 0x3F;
  std::uint16_t x87 = 0;
  asm volatile("fnstcw %0" : "=m"(x87));
  return x87 == 0x37F && (__builtin_ia32_stmxcsr() & ~kSseFlags) == 0x1F80;
}

}  // namespace refute::runtime
