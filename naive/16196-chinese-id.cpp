// Chinese ID Number, by cutting the ID into its four parts and checking each as written.
//
// The checksum's weighted sum is worked out in full and divided by 11 only at the end.
//
// Cost: O(N) time.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

bool is_leap_year(int year) {
  return year % 400 == 0 || (year % 4 == 0 && year % 100 != 0);
}

int days_in_month(int year, int month) {
  if (month == 2) return is_leap_year(year) ? 29 : 28;
  if (month == 4 || month == 6 || month == 9 || month == 11) return 30;
  return 31;
}

bool is_valid_birth_date(const std::string& date) {
  const int year = std::stoi(date.substr(0, 4));
  const int month = std::stoi(date.substr(4, 2));
  const int day = std::stoi(date.substr(6, 2));
  return 1900 <= year && year <= 2011 && 1 <= month && month <= 12 && 1 <= day &&
         day <= days_in_month(year, month);
}

bool has_valid_checksum(const std::string& id) {
  int sum = 0;
  int weight = 1;
  for (auto symbol = id.rbegin(); symbol != id.rend(); ++symbol) {
    sum += weight * (*symbol == 'X' ? 10 : *symbol - '0');
    weight *= 2;
  }
  return sum % 11 == 1;
}

int main() {
  std::string id;
  int region_count = 0;
  std::cin >> id >> region_count;
  std::vector<std::string> regions(region_count);
  for (std::string& region : regions) std::cin >> region;

  const bool known_region =
      std::find(regions.begin(), regions.end(), id.substr(0, 6)) != regions.end();
  const int sequence = std::stoi(id.substr(14, 3));
  if (known_region && is_valid_birth_date(id.substr(6, 8)) && sequence != 0 &&
      has_valid_checksum(id)) {
    std::cout << (sequence % 2 == 1 ? "M" : "F") << '\n';
  } else {
    std::cout << "I\n";
  }
}
