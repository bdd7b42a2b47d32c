// Chinese ID Number: is the ID valid, and is its owner a man or a woman?
//
// Check the four parts one by one. The checksum is the ID read as a number in base 2 with oversized
// digits, so Horner's rule gives it without a table of weights.
//
// Time: O(N). Memory: O(1).

#include <cstdio>

namespace {

int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

constexpr int kIdLength = 18;
constexpr int kFirstYear = 1900;
constexpr int kLastYear = 2011;

int number_at(const char* id, int first, int length) {
  int number = 0;
  for (int i = first; i < first + length; ++i) number = number * 10 + (id[i] - '0');
  return number;
}

bool is_leap(int year) {
  return year % 400 == 0 || (year % 4 == 0 && year % 100 != 0);
}

bool is_birth_date(int year, int month, int day) {
  constexpr int kMonthLengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  if (year < kFirstYear || year > kLastYear) return false;
  if (month < 1 || month > 12) return false;
  const int length = month == 2 && is_leap(year) ? 29 : kMonthLengths[month - 1];
  return day >= 1 && day <= length;
}

bool checksum_holds(const char* id) {
  int sum = 0;
  for (int i = 0; i < kIdLength; ++i) sum = sum * 2 + (id[i] == 'X' ? 10 : id[i] - '0');
  return sum % 11 == 1;
}

}  // namespace

int main() {
  char id[kIdLength + 1];
  if (std::scanf("%18s", id) != 1) return 1;

  const int region = number_at(id, 0, 6);
  bool region_listed = false;
  for (int codes = read_int(); codes > 0; --codes) {
    if (read_int() == region) region_listed = true;
  }

  const bool born = is_birth_date(number_at(id, 6, 4), number_at(id, 10, 2), number_at(id, 12, 2));
  const int sequence = number_at(id, 14, 3);
  if (region_listed && born && sequence != 0 && checksum_holds(id)) {
    std::puts(sequence % 2 == 1 ? "M" : "F");
  } else {
    std::puts("I");
  }
}
