// A program may replace just `operator new` and `operator delete`, since the standard has every
// other form call those two. AddressSanitizer's forms do not, and would be handed the program's own
// blocks. These come before its in the search order, and behave as the standard says.
#include <cstddef>

namespace refute::runtime {

#pragma GCC visibility push(default)

// Weak, since a C program has neither.
[[gnu::weak]] void* plain_new(std::size_t bytes) asm("_Znwm");
[[gnu::weak]] void plain_delete(void* block) asm("_ZdlPv");

void* array_new(std::size_t bytes) asm("_Znam");
void* nothrow_new(std::size_t bytes, const void* tag) asm("_ZnwmRKSt9nothrow_t");
void array_delete(void* block) asm("_ZdaPv");
void sized_delete(void* block, std::size_t bytes) asm("_ZdlPvm");
void sized_array_delete(void* block, std::size_t bytes) asm("_ZdaPvm");

void* array_new(std::size_t bytes) {
  return plain_new(bytes);
}

void* nothrow_new(std::size_t bytes, const void* /*tag*/) {
  return plain_new(bytes);
}

void array_delete(void* block) {
  plain_delete(block);
}

void sized_delete(void* block, std::size_t /*bytes*/) {
  plain_delete(block);
}

void sized_array_delete(void* block, std::size_t /*bytes*/) {
  array_delete(block);
}

#pragma GCC visibility pop

}  // namespace refute::runtime
