// Chinese ID Number. Any digits make a valid input, but only an ID with at most one flaw tests a
// solution: a second flaw hides a wrong verdict on the first.
#include <array>
#include <refute/input.hpp>

namespace {

using namespace refute;

constexpr Value kLowestCode = 100'000;
constexpr Value kHighestCode = 999'999;

/// A part of the ID, written with no space after it.
Value part(Input& in, Name name, int width, Value highest) {
  const Value value = in.value(name, {.high = highest, .width = width});
  in.glue();
  return value;
}

Value check_digit(Value first_17_digits) {
  Value sum = 0;
  for (Value weight = 2; first_17_digits > 0; first_17_digits /= 10, weight *= 2) {
    sum += first_17_digits % 10 * weight;
  }
  return (12 - sum % 11) % 11;
}

void suggest_parts(Input& in, Value year, Value month, Value day, Random& random) {
  constexpr std::array<Value, 6> kSequences = {0, 1, 2, 10, 100, 999};
  in.suggest("region", {random.between(kLowestCode, kHighestCode)});
  in.suggest("year", {year});
  in.suggest("month", {month});
  in.suggest("day", {day});
  in.suggest("sequence", {random.one_in(3) ? random.pick(kSequences) : random.between(1, 999)});
}

/// A date on one side or the other of a rule of the calendar.
void suggest_borderline(Input& in, Random& random) {
  constexpr std::array<Value, 8> kYears = {1896, 1899, 1900, 1904, 2000, 2008, 2011, 2012};
  const Value year = random.one_in(4) ? random.between(1900, 2011) : random.pick(kYears);
  const Value month = random.between(1, 12);
  const std::array<std::array<Value, 2>, 8> dates = {{{2, 29},
                                                      {2, random.between(28, 30)},
                                                      {month, 31},
                                                      {month, random.between(30, 32)},
                                                      {month, random.between(0, 1)},
                                                      {random.one_in(2) ? 0 : 13, 1},
                                                      {1, 1},
                                                      {12, 31}}};
  const auto& date = random.pick(dates);
  suggest_parts(in, year, date[0], date[1], random);
}

/// Codes that differ from the region in one digit, mostly with the region itself among them.
Values codes_around(Value region, Value count, Random& random) {
  constexpr std::array<Value, 6> kPlaces = {1, 10, 100, 1000, 10'000, 100'000};
  Values codes(count);
  for (Value& code : codes) {
    const Value place = random.pick(kPlaces);
    const Value digit = region / place % 10;
    code = region + ((digit + random.between(1, 9)) % 10 - digit) * place;
  }
  if (!random.one_in(5)) (random.one_in(3) ? codes.back() : random.pick(codes)) = region;
  return codes;
}

}  // namespace

void describe(Input& in) {
  if (Random* random = in.proposal("borderline date")) {
    suggest_borderline(in, *random);
  } else if (random = in.proposal("ordinary date"); random != nullptr) {
    const Value year = random->between(1900, 2011);
    const Value month = random->between(1, 12);
    suggest_parts(in, year, month, random->between(1, 28), *random);
  }
  const Value region = part(in, "region", 6, kHighestCode);
  Value digits = region * 10'000 + part(in, "year", 4, 9999);
  digits = digits * 100 + part(in, "month", 2, 99);
  digits = digits * 100 + part(in, "day", 2, 99);
  digits = digits * 1000 + part(in, "sequence", 3, 999);
  Domain checksum = chars("0123456789X");
  checksum.usual = check_digit(digits);
  in.value("checksum", checksum);
  in.end_line();

  const Value count = in.integer("N", 1, 50);
  in.end_line();
  if (Random* random = in.proposal("similar codes")) {
    in.suggest("code", codes_around(region, count, *random));
  }
  const Distinct distinct = in.distinct();
  in.repeat("codes", count, [&](Value index) {
    Domain code{.low = kLowestCode, .high = kHighestCode, .distinct = distinct};
    if (index == 0 && region >= kLowestCode) code.usual = region;
    in.value("code", code);
    in.end_line();
  });
}
