// The hooks that g++ calls under -fsanitize-coverage=trace-pc,trace-cmp.

#include <cstdint>

#include "runtime/host/host.hpp"

namespace refute::runtime {
namespace {

constexpr std::uint32_t kFirstComparisons = 16;
constexpr std::uint64_t kMostCases = 64;

Coverage* coverage = nullptr;

std::uint32_t slot_of(const void* return_address) {
  return Coverage::slot_of(reinterpret_cast<std::uintptr_t>(return_address));
}

/// Returns how often the site has now been reached, or 0 if that is not being counted.
inline std::uint32_t count(std::uint32_t slot) {
  if (coverage == nullptr) return 0;
  std::uint32_t& hits = coverage->hits[slot];
  if (hits == 0) {
    const std::uint32_t index = coverage->touched_count;
    if (index >= Coverage::kMaxTouched) return 0;
    coverage->touched[index] = slot;
    coverage->touched_count = index + 1;
  }
  return hits == UINT32_MAX ? hits : ++hits;
}

/// A site's first comparisons, and then ever fewer. The last half of the room is kept for sites
/// that have not been seen yet.
inline bool is_sampled(std::uint32_t slot) {
  const std::uint32_t hits = count(slot);
  if (hits == 0 || (hits > kFirstComparisons && (hits & (hits - 1)) != 0)) return false;
  return hits == 1 || coverage->comparison_count < Coverage::kMaxComparisons / 2;
}

void record(std::uint32_t site, std::int64_t left, std::int64_t right) {
  const std::uint32_t index = coverage->comparison_count;
  if (index >= Coverage::kMaxComparisons) return;
  coverage->comparisons[index] = {site, left, right};
  coverage->comparison_count = index + 1;
}

inline void compare(const void* return_address, std::int64_t left, std::int64_t right) {
  if (is_sampled(slot_of(return_address))) record(slot_of(return_address), left, right);
}

void compare_reals(const void* return_address, double left, double right) {
  if (__builtin_fabs(left) < 9e18 && __builtin_fabs(right) < 9e18) {
    compare(return_address, static_cast<std::int64_t>(left), static_cast<std::int64_t>(right));
  }
}

}  // namespace

void record_coverage_in(Coverage* shared) {
  coverage = shared;
}

void clear_coverage() {
  const std::uint32_t touched = coverage->touched_count;
  for (std::uint32_t index = 0; index < touched && index < Coverage::kMaxTouched; ++index) {
    coverage->hits[coverage->touched[index] % Coverage::kSlots] = 0;
  }
  coverage->touched_count = 0;
  coverage->comparison_count = 0;
}

#pragma GCC visibility push(default)
extern "C" {

void __sanitizer_cov_trace_pc() {
  count(slot_of(__builtin_return_address(0)));
}

// Operands are taken as signed, as most are in contests.
void __sanitizer_cov_trace_cmp1(std::int8_t left, std::int8_t right) {
  compare(__builtin_return_address(0), left, right);
}
void __sanitizer_cov_trace_cmp2(std::int16_t left, std::int16_t right) {
  compare(__builtin_return_address(0), left, right);
}
void __sanitizer_cov_trace_cmp4(std::int32_t left, std::int32_t right) {
  compare(__builtin_return_address(0), left, right);
}
void __sanitizer_cov_trace_cmp8(std::int64_t left, std::int64_t right) {
  compare(__builtin_return_address(0), left, right);
}
void __sanitizer_cov_trace_cmpf(float left, float right) {
  compare_reals(__builtin_return_address(0), left, right);
}
void __sanitizer_cov_trace_cmpd(double left, double right) {
  compare_reals(__builtin_return_address(0), left, right);
}

[[gnu::alias("__sanitizer_cov_trace_cmp1")]] void __sanitizer_cov_trace_const_cmp1(std::int8_t,
                                                                                   std::int8_t);
[[gnu::alias("__sanitizer_cov_trace_cmp2")]] void __sanitizer_cov_trace_const_cmp2(std::int16_t,
                                                                                   std::int16_t);
[[gnu::alias("__sanitizer_cov_trace_cmp4")]] void __sanitizer_cov_trace_const_cmp4(std::int32_t,
                                                                                   std::int32_t);
[[gnu::alias("__sanitizer_cov_trace_cmp8")]] void __sanitizer_cov_trace_const_cmp8(std::int64_t,
                                                                                   std::int64_t);

/// `cases` holds their number, their width, and then their values. Each gets a site of its own.
void __sanitizer_cov_trace_switch(std::int64_t value, const std::int64_t* cases) {
  const std::uint32_t slot = slot_of(__builtin_return_address(0));
  if (!is_sampled(slot)) return;
  for (std::uint32_t index = 0; index < cases[0] && index < kMostCases; ++index) {
    record(slot + index * Coverage::kSlots, cases[2 + index], value);
  }
}

}  // extern "C"
#pragma GCC visibility pop

}  // namespace refute::runtime
