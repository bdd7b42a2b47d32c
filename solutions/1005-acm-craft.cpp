// ACM Craft: the earliest time at which building W can be complete.
//
// A building is complete its own build time after the last of its prerequisites. The rules have no
// cycle, so a search backwards from W that remembers each finish time visits every rule once.
//
// Time and memory: O(N + K) for each test case.

#include <cstdio>
#include <vector>

namespace {

// Returns the next input byte, or EOF. Reading by blocks is several times faster than scanf.
inline int read_byte() {
  static char block[1 << 15];
  static std::size_t size = 0;
  static std::size_t next = 0;
  if (next == size) {
    size = std::fread(block, 1, sizeof block, stdin);
    next = 0;
    if (size == 0) return EOF;
  }
  return block[next++];
}

int read_int() {
  int byte = read_byte();
  while (byte != EOF && byte < '0') byte = read_byte();
  int value = 0;
  for (; byte >= '0'; byte = read_byte()) value = value * 10 + (byte - '0');
  return value;
}

constexpr int kNoRule = -1;
constexpr int kUnknown = -1;  // Not 0, which is a possible finish time.

struct Building {
  int build_time = 0;
  int finish_time = kUnknown;
  int last_rule = kNoRule;
};

// The rules that hold up one building form a linked list, so all lists share one allocation.
struct Rule {
  int prerequisite;
  int previous_rule;
};

struct Game {
  std::vector<Building> buildings;
  std::vector<Rule> rules;

  void read() {
    const int building_count = read_int();
    const int rule_count = read_int();
    buildings.assign(building_count, Building{});
    for (Building& building : buildings) building.build_time = read_int();
    rules.resize(rule_count);
    for (int rule = 0; rule < rule_count; ++rule) {
      const int before = read_int() - 1;
      const int after = read_int() - 1;
      rules[rule] = {before, buildings[after].last_rule};
      buildings[after].last_rule = rule;
    }
  }

  int finish_time(int index) {
    Building& building = buildings[index];
    if (building.finish_time != kUnknown) return building.finish_time;
    int start_time = 0;
    for (int rule = building.last_rule; rule != kNoRule; rule = rules[rule].previous_rule) {
      const int ready = finish_time(rules[rule].prerequisite);
      if (ready > start_time) start_time = ready;
    }
    building.finish_time = start_time + building.build_time;
    return building.finish_time;
  }
};

}  // namespace

int main() {
  Game game;
  for (int tests = read_int(); tests > 0; --tests) {
    game.read();
    const int wanted = read_int() - 1;
    std::printf("%d\n", game.finish_time(wanted));
  }
}
