#include "runtime/snapshot/mappings.hpp"

#include <sys/mman.h>

#include "runtime/common/system.hpp"
#include "runtime/snapshot/memory.hpp"
#include "runtime/snapshot/run.hpp"

namespace refute::runtime {

long Mappings::map(std::size_t bytes, int protection, int flags) {
  const bool placed = (flags & (MAP_FIXED | MAP_FIXED_NOREPLACE | MAP_GROWSDOWN)) != 0;
  if (placed || count_ == kMost) end_run(Stop::declined);
  const Uninterrupted uninterrupted;
  const long address = sys(SYS_mmap, 0, bytes, protection, flags, -1, 0);
  if (address >= 0) mappings_[count_++] = {address, bytes};
  return address;
}

long Mappings::unmap(long address, std::size_t bytes) {
  const std::size_t index = index_of(address, bytes);
  if (index < kept_) return 0;
  if (bytes > (1 << 20)) check_limits();  // while its pages still count
  const Uninterrupted uninterrupted;
  mappings_[index] = mappings_[--count_];
  return sys(SYS_munmap, address, bytes);
}

long Mappings::remap(long address, std::size_t bytes, std::size_t new_bytes, int flags) {
  const std::size_t index = index_of(address, bytes);
  if (index < kept_ || (flags & ~MREMAP_MAYMOVE) != 0) end_run(Stop::declined);
  const Uninterrupted uninterrupted;
  const long moved = sys(SYS_mremap, address, bytes, new_bytes, flags);
  if (moved >= 0) mappings_[index] = {moved, new_bytes};
  return moved;
}

void Mappings::keep() {
  for (; kept_ < count_; ++kept_) memory::adopt(mappings_[kept_].address, mappings_[kept_].bytes);
}

void Mappings::clear() {
  for (; count_ > kept_; --count_)
    sys(SYS_munmap, mappings_[count_ - 1].address, mappings_[count_ - 1].bytes);
}

/// Changing part of a mapping is left to a slower method.
std::size_t Mappings::index_of(long address, std::size_t bytes) const {
  for (std::size_t index = 0; index < count_; ++index) {
    if (mappings_[index].address == address && mappings_[index].bytes == bytes) return index;
  }
  end_run(Stop::declined);
}

}  // namespace refute::runtime
