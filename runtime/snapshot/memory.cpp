#include "runtime/snapshot/memory.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstring>

#include "runtime/common/system.hpp"
#include "runtime/host/host.hpp"

// This library's own extent, from the linker.
extern "C" [[gnu::visibility("hidden")]] char __ehdr_start[], _end[];

namespace refute::runtime::memory {
namespace {

constexpr std::size_t kHeapBytes = std::size_t{16} << 30;
constexpr std::size_t kGapBytes = 16 << 20;
constexpr std::size_t kLongestStride = 512 * kPage;
constexpr std::size_t kMostRegions = 512;
constexpr std::size_t kMostHotRanges = 1 << 14;
constexpr std::size_t kFaultCost = 200;  ///< in pages checked

struct Range {
  std::uintptr_t start;
  std::uintptr_t end;
  const char* original;  ///< null for zeros

  std::size_t bytes() const { return end - start; }
};

Range regions[kMostRegions];
std::size_t region_count = 0;
bool region_is_warm[kMostRegions];
Range hot[kMostHotRanges];
std::size_t hot_count = 0;
std::size_t wasted_checks = 0;

std::uintptr_t page_after(std::uintptr_t address) {
  return (address + kPage - 1) / kPage * kPage;
}

std::uintptr_t map(std::uintptr_t address, std::size_t bytes, int protection, int flags = 0) {
  const long mapped = sys(SYS_mmap, address, bytes, protection,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | flags, -1, 0);
  if (mapped < 0) give_up();
  return mapped;
}

void protect(const Range& range, int protection) {
  if (sys(SYS_mprotect, range.start, range.bytes(), protection) != 0) give_up();
}

void add_region(std::uintptr_t start, std::uintptr_t end, bool has_contents) {
  if (region_count == kMostRegions) give_up();
  regions[region_count++] = {start, end,
                             has_contents ? reinterpret_cast<const char*>(start) : nullptr};
}

/// A huge array that nothing has touched is known to be zeros without being read.
void add_mapping(std::uintptr_t start, std::uintptr_t end, bool from_file) {
  if (start >= end) return;
  if (from_file) return add_region(start, end, true);
  constexpr std::size_t kWindow = 4096;
  unsigned char resident[kWindow];
  std::uintptr_t run_start = start;
  bool run_is_resident = false;
  for (std::uintptr_t page = start; page < end; page += kPage) {
    const std::size_t index = (page - start) / kPage % kWindow;
    if (index == 0 && sys(SYS_mincore, page, std::min(end - page, kWindow * kPage), resident) != 0)
      give_up();
    if (((resident[index] & 1) != 0) == run_is_resident) continue;
    if (page > run_start) add_region(run_start, page, run_is_resident);
    run_start = page;
    run_is_resident = !run_is_resident;
  }
  add_region(run_start, end, run_is_resident);
}

/// Every private, writable mapping, but for this library's own and the stack that it runs on.
void find_regions() {
  static char maps[1 << 16];
  const int file = open_to_read("/proc/self/maps");
  std::size_t size = 0;
  for (long count = 0; (count = sys(SYS_read, file, maps + size, sizeof maps - 1 - size)) > 0;)
    size += count;
  sys(SYS_close, file);
  if (size == 0 || size == sizeof maps - 1) give_up();

  const auto own_start = reinterpret_cast<std::uintptr_t>(__ehdr_start);
  const auto own_end = page_after(reinterpret_cast<std::uintptr_t>(_end));
  const auto own_stack = reinterpret_cast<std::uintptr_t>(&size);
  for (const char* line = maps; *line != 0; ++line) {
    const std::uintptr_t start = take_number(line, 16);
    const std::uintptr_t end = take_number(line, 16);
    const bool wanted = line[1] == 'w' && line[3] == 'p' && (own_stack < start || own_stack >= end);
    bool from_file = false;
    for (; *line != '\n'; ++line) from_file = from_file || *line == '/';
    if (!wanted) continue;
    add_mapping(start, std::min(end, own_start), from_file);
    add_mapping(std::max(start, own_end), end, from_file);
  }
}

void copy_originals() {
  std::size_t total = 0;
  for (std::size_t index = 0; index < region_count; ++index) {
    if (regions[index].original != nullptr) total += regions[index].bytes();
  }
  const std::uintptr_t start = map(0, total, PROT_READ | PROT_WRITE);
  char* copy = reinterpret_cast<char*>(start);
  for (std::size_t index = 0; index < region_count; ++index) {
    Range& region = regions[index];
    if (region.original == nullptr) continue;
    region.original = static_cast<char*>(std::memcpy(copy, region.original, region.bytes()));
    copy += region.bytes();
  }
  protect({start, start + total, nullptr}, PROT_READ);
}

/// The pages to heat for a write to one: more of them where writes sweep through an array, and
/// where they are scattered so widely that a fault for each would swamp the run.
Range stretch_around(std::uintptr_t page) {
  for (std::size_t age = 1; age <= std::min<std::size_t>(hot_count, 8); ++age) {
    Range& recent = hot[hot_count - age];
    const std::size_t stride =
        std::clamp(recent.bytes() / 2 / kPage * kPage, kPage, kLongestStride);
    if (page == recent.end) return {page, page + stride, nullptr};
    if (page + kPage == recent.start) return {recent.start - stride, recent.start, nullptr};
  }
  const std::size_t block = hot_count < 256 ? kPage : hot_count < 512 ? 16 * kPage : kLongestStride;
  return {page / block * block, page / block * block + block, nullptr};
}

void remember(const Range& range) {
  const auto continues = [](const Range& left, const Range& right) {
    return left.end == right.start &&
           (left.original == nullptr ? right.original == nullptr
                                     : left.original + left.bytes() == right.original);
  };
  for (std::size_t age = 1; age <= std::min<std::size_t>(hot_count, 8); ++age) {
    Range& recent = hot[hot_count - age];
    if (continues(recent, range)) {
      recent.end = range.end;
      return;
    }
    if (continues(range, recent)) {
      recent = {range.start, recent.end, range.original};
      return;
    }
  }
  if (hot_count == kMostHotRanges) give_up();
  hot[hot_count++] = range;
}

using Lane = long long __attribute__((vector_size(32), may_alias));

template <bool kZeros>
[[gnu::always_inline]] inline bool restore_page(Lane* page, const Lane* original) {
  constexpr std::size_t kLanes = 8;
  bool changed = false;
  for (std::size_t at = 0; at < kPage / sizeof(Lane); at += kLanes) {
    Lane difference{};
#pragma GCC unroll 8
    for (std::size_t lane = at; lane < at + kLanes; ++lane)
      difference |= kZeros ? page[lane] : page[lane] ^ original[lane];
    if ((difference[0] | difference[1] | difference[2] | difference[3]) == 0) continue;
    changed = true;
#pragma GCC unroll 8
    for (std::size_t lane = at; lane < at + kLanes; ++lane)
      page[lane] = kZeros ? Lane{} : original[lane];
  }
  return changed;
}

/// Writes only where something differs, which is little. Returns how many pages had changed.
[[gnu::target_clones("avx2", "default")]] std::size_t restore_range(const Range& range) {
  std::size_t changed = 0;
  for (std::size_t at = 0; at < range.bytes(); at += kPage) {
    auto* page = reinterpret_cast<Lane*>(range.start + at);
    changed += range.original == nullptr
                   ? restore_page<true>(page, nullptr)
                   : restore_page<false>(page, reinterpret_cast<const Lane*>(range.original + at));
  }
  return changed;
}

void cool() {
  for (std::size_t index = 0; index < region_count; ++index) {
    if (region_is_warm[index]) protect(regions[index], PROT_READ);
    region_is_warm[index] = false;
  }
  hot_count = 0;
  wasted_checks = 0;
}

}  // namespace

Layout take_snapshot(std::size_t stack_bytes) {
  find_regions();
  const std::uintptr_t heap_start = sys(SYS_brk, 0);
  const std::uintptr_t heap =
      map(page_after(heap_start), kHeapBytes, PROT_READ, MAP_FIXED_NOREPLACE);
  if (heap != page_after(heap_start)) give_up();
  add_region(heap, heap + kHeapBytes, false);
  stack_bytes = page_after(stack_bytes);
  const std::uintptr_t stack = map(0, stack_bytes + 2 * kGapBytes, PROT_NONE) + kGapBytes;
  add_region(stack, stack + stack_bytes, false);
  copy_originals();
  std::fill_n(region_is_warm, region_count, true);
  cool();
  // A real stack has the environment above main's frame, so reading a little too far is harmless.
  return {heap_start, heap + kHeapBytes, reinterpret_cast<void*>(stack + stack_bytes - 2 * kPage)};
}

bool heat(std::uintptr_t address) {
  for (std::size_t index = 0; index < region_count; ++index) {
    const Range& region = regions[index];
    if (address < region.start || address >= region.end) continue;
    Range range = stretch_around(address / kPage * kPage);
    range.start = std::max(range.start, region.start);
    range.end = std::min(range.end, region.end);
    if (region.original != nullptr) range.original = region.original + (range.start - region.start);
    region_is_warm[index] = true;
    remember(range);
    protect(range, PROT_READ | PROT_WRITE);
    return true;
  }
  return false;
}

bool restore() {
  std::size_t cost_of_cooling = kFaultCost;
  for (std::size_t index = 0; index < hot_count; ++index) {
    const std::size_t changed = restore_range(hot[index]);
    wasted_checks += hot[index].bytes() / kPage - changed;
    cost_of_cooling += std::min<std::size_t>(changed, 16) * kFaultCost + changed + kFaultCost / 8;
  }
  if (wasted_checks < cost_of_cooling) return false;
  cool();
  return true;
}

void release() {
  for (std::size_t index = 0; index < hot_count; ++index) {
    if (hot[index].original != nullptr) restore_range(hot[index]);
  }
  for (std::size_t index = 0; index < region_count; ++index) {
    const Range& region = regions[index];
    if (region.original == nullptr) sys(SYS_madvise, region.start, region.bytes(), MADV_DONTNEED);
  }
  cool();
}

}  // namespace refute::runtime::memory
