// Shrinking must reach the true minimum for each fault planted in a maximum-subarray solution.
#include <algorithm>

#include "shape/shapes.hpp"

namespace refute {
namespace {

using Numbers = std::vector<long long>;
using Solver = std::function<long long(Numbers)>;

long long best_sum(const Numbers& a, std::size_t shortest = 1, std::size_t longest = SIZE_MAX) {
  long long best = -1'000'000;
  for (std::size_t first = 0; first < a.size(); ++first) {
    long long sum = 0;
    for (std::size_t length = 1; first + length <= a.size() && length <= longest; ++length) {
      sum += a[first + length - 1];
      if (length >= shortest) best = std::max(best, sum);
    }
  }
  return best;
}

/// Kadane's method, but `restarts(running, value, previous)` decides where a subarray begins.
Solver restarting(const std::function<bool(long long, long long, long long)>& restarts) {
  return [restarts](const Numbers& a) {
    long long running = a[0];
    long long best = a[0];
    for (std::size_t at = 1; at < a.size(); ++at) {
      running = a[at] + (running < 0 || restarts(running, a[at], a[at - 1]) ? 0 : running);
      best = std::max(best, running);
    }
    return best;
  };
}

/// The right method on a spoiled array.
Solver after(const std::function<void(Numbers&)>& spoil) {
  return [spoil](Numbers a) {
    spoil(a);
    return best_sum(a);
  };
}

Solver reading_as(const std::function<long long(long long)>& misread) {
  return after([misread](Numbers& a) { std::ranges::transform(a, a.begin(), misread); });
}

struct SubarrayFault {
  const char* name;
  const char* minimum;
  Solver solve;

  bool fails_on(const Numbers& a) const { return solve(a) != best_sum(a); }
};

void PrintTo(const SubarrayFault& fault, std::ostream* out) {
  *out << fault.name;
}

const std::vector<SubarrayFault> kSubarrayFaults = {
    {"skips_equal_neighbour", "2\n1 1\n",
     after([](Numbers& a) { a.erase(std::unique(a.begin(), a.end()), a.end()); })},
    {"allows_empty", "1\n-1\n", [](const Numbers& a) { return std::max(0LL, best_sum(a)); }},
    {"starts_best_at_minus_1000", "1\n-1001\n",
     [](const Numbers& a) { return std::max(-1000LL, best_sum(a)); }},
    {"ignores_last", "2\n0 1\n",
     after([](Numbers& a) { a.resize(std::max<std::size_t>(1, a.size() - 1)); })},
    {"ignores_first", "2\n1 0\n",
     after([](Numbers& a) { a.erase(a.begin(), a.begin() + (a.size() > 1 ? 1 : 0)); })},
    {"counts_first_twice", "1\n1\n",
     after([](Numbers& a) { a.insert(a.begin(), Numbers::value_type{a[0]}); })},
    {"sorts_first", "3\n1 -1 1\n", after([](Numbers& a) { std::ranges::sort(a); })},
    {"holds_only_seven", "8\n0 0 0 0 0 0 0 1\n",
     after([](Numbers& a) { a.resize(std::min<std::size_t>(7, a.size())); })},
    {"wraps_around", "3\n1 -1 1\n",
     [](Numbers a) {
       const Numbers once = a;
       a.insert(a.end(), once.begin(), once.end());
       return best_sum(a, 1, once.size());
     }},
    {"needs_two_elements", "2\n0 -1\n",
     [](const Numbers& a) { return best_sum(a, a.size() > 1 ? 2 : 1); }},
    {"takes_at_most_three", "4\n1 0 0 1\n", [](const Numbers& a) { return best_sum(a, 1, 3); }},
    {"never_takes_all", "2\n1 1\n",
     [](const Numbers& a) { return best_sum(a, 1, std::max<std::size_t>(1, a.size() - 1)); }},
    {"takes_largest_element", "2\n1 1\n", [](const Numbers& a) { return best_sum(a, 1, 1); }},
    {"takes_everything", "2\n0 -1\n", [](const Numbers& a) { return best_sum(a, a.size()); }},
    {"restarts_at_negative", "3\n2 -1 2\n",
     restarting([](auto, auto value, auto) { return value < 0; })},
    {"restarts_at_zero", "3\n1 0 1\n",
     restarting([](auto, auto value, auto) { return value == 0; })},
    {"restarts_at_two_negatives", "4\n3 -1 -1 3\n",
     restarting([](auto, auto value, auto previous) { return value < 0 && previous < 0; })},
    {"restarts_when_falling", "2\n2 1\n",
     restarting([](auto, auto value, auto previous) { return value < previous; })},
    {"restarts_when_rising", "2\n1 2\n",
     restarting([](auto running, auto value, auto) { return value > running; })},
    {"restarts_past_1000", "2\n1001 1\n",
     restarting([](auto running, auto, auto) { return running > 1000; })},
    {"reads_a_signed_byte", "1\n128\n",
     reading_as([](long long value) { return static_cast<std::int8_t>(value); })},
    {"loses_the_sign", "1\n-1\n", reading_as([](long long value) { return std::abs(value); })},
    {"reads_three_digits", "1\n1000\n", reading_as([](long long value) { return value % 1000; })},
    {"sums_in_a_short", "7\n2768 5000 5000 5000 5000 5000 5000\n",
     [](const Numbers& a) -> long long { return static_cast<std::int16_t>(best_sum(a)); }},
};

class SubarrayFaults : public testing::TestWithParam<SubarrayFault> {};

Numbers array_of(const std::string& text) {
  const Numbers numbers = numbers_of(text);
  return {numbers.begin() + 1, numbers.end()};
}

TEST_P(SubarrayFaults, ShrinkToTheirMinimum) {
  expect_minimum(
      shape_of("N: 1..100; A[N]: -5000..5000"),
      [](const std::string& text) { return GetParam().fails_on(array_of(text)); },
      GetParam().minimum, 100);
}

INSTANTIATE_TEST_SUITE_P(Shrinking, SubarrayFaults, testing::ValuesIn(kSubarrayFaults));

TEST(SubarrayMinima, HaveNoSimplerRivalAmongSmallArrays) {
  const Shape shape = shape_of("N: 1..100; A[N]: -5000..5000");
  for (const SubarrayFault& fault : kSubarrayFaults) {
    const Case minimum = shape.parse(fault.minimum);
    for (int length = 1, count = 9; length <= 4; ++length, count *= 9) {
      for (int code = 0; code < count; ++code) {
        Numbers a;
        for (int digits = code; std::ssize(a) < length; digits /= 9) a.push_back(digits % 9 - 4);
        if (!fault.fails_on(a)) continue;
        std::string text = std::to_string(length) + "\n";
        for (const long long value : a) text += std::to_string(value) + " ";
        ASSERT_FALSE(simpler(shape.parse(text), minimum)) << fault.name << " fails on\n" << text;
      }
    }
  }
}

}  // namespace
}  // namespace refute
