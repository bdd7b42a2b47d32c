// Reads a mode, and then the rest of its input in that mode's way.
#include <cstdio>
#include <iomanip>
#include <iostream>
#include <string>

int main() {
  std::string mode;
  std::getline(std::cin, mode);
  char text[6];
  int number = 0;
  short little = 0;
  unsigned natural = 0;
  long long wide = 0;
  if (mode == "cin") std::cin >> wide >> number >> little >> natural;
  if (mode == "until the end") {
    while (std::cin >> number) continue;
  }
  if (mode == "word") std::cin >> text;
  if (mode == "part of a word") std::cin >> std::setw(3) >> text;
  if (mode == "line") std::cin.getline(text, sizeof text);
  if (mode == "scanf") return std::scanf("%lld%d %hd%u", &wide, &number, &little, &natural) != 4;
  if (mode == "mixed")
    return std::scanf(" %[a-z] %*d %c%1d%*d%d", text, text, &number, &number) != 4;
}
