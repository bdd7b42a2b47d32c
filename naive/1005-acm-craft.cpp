// ACM Craft, by postponing buildings until no rule is broken.
//
// Plan to start everything at time 0. Whenever a rule "X before Y" finds Y starting before X is
// complete, put Y off until then. Nothing is ever put off further than it must be, so the plan
// that breaks no rule is the earliest one.
//
// Cost: at most N passes over the rules, so O(N K) time a test case.

#include <iostream>
#include <vector>

struct Rule {
  int before = 0;
  int after = 0;
};

long long solve_test_case() {
  int building_count = 0;
  int rule_count = 0;
  std::cin >> building_count >> rule_count;
  std::vector<long long> duration(building_count + 1);
  for (int building = 1; building <= building_count; ++building) std::cin >> duration[building];
  std::vector<Rule> rules(rule_count);
  for (Rule& rule : rules) std::cin >> rule.before >> rule.after;
  int wanted = 0;
  std::cin >> wanted;

  std::vector<long long> start(building_count + 1, 0);
  bool postponed = true;
  while (postponed) {
    postponed = false;
    for (const Rule& rule : rules) {
      const long long complete = start[rule.before] + duration[rule.before];
      if (start[rule.after] < complete) {
        start[rule.after] = complete;
        postponed = true;
      }
    }
  }
  return start[wanted] + duration[wanted];
}

int main() {
  int test_count = 0;
  std::cin >> test_count;
  for (int test = 0; test < test_count; ++test) std::cout << solve_test_case() << '\n';
}
