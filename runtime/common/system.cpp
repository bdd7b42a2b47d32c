#include "runtime/common/system.hpp"

#ifdef __x86_64__
asm(R"(
  .pushsection .text
  .globl refute_system_call, refute_system_call_end, refute_signal_return
  .hidden refute_system_call, refute_system_call_end, refute_signal_return
refute_signal_return:
  mov $15, %eax
  jmp 1f
refute_system_call:
  mov %rdi, %rax
  mov %rsi, %rdi
  mov %rdx, %rsi
  mov %rcx, %rdx
  mov %r8, %r10
  mov %r9, %r8
  mov 8(%rsp), %r9
1:
  syscall
refute_system_call_end:
  ret
  .popsection
)");
#endif
