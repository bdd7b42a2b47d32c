// The distance-revealing lock, by candidate lists joined with a coin-weighing design.
//
// The wheels are split into groups, each a small lock with a list of the values it may still have.
// K groups play a round of K guesses, from which each group's own distance can be recovered:
//
// - Turning a wheel by 5 changes its distance d to 5 - d, so a group can enter a guess with a plus
//   or a minus sign. Group g takes the minus sign in guess s when g & s has an odd number of ones.
// - Add up, with those signs, the replies to the guesses whose ones all lie within g. Every lower
//   group cancels out, so the groups can be read off from the highest down.
// - If g has p ones, its distance arrives multiplied by 2^p. The p spare low bits are filled by
//   nudging a wheel one step in 1, 2, 4, ... of those guesses: each says whether that came nearer.
//
// Hill climbing picks the digits and nudges whose outcome is hardest to predict.
//
// Cost: about 0.7 guesses a wheel, and O(list size + climbing steps * sample size) time a guess.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <random>
#include <vector>

constexpr int kWheelsPerGroup = 12;
constexpr int kMostWheels = 60;  // in a merged group
constexpr int kListLimit = 200'000;
constexpr int kSampleSize = 1500;
constexpr int kStepsPerWheel = 80;

using Shares = std::array<int, 10>;
using Digits = std::array<std::uint8_t, kMostWheels>;
using Setting = std::vector<int>;  // a digit for each wheel of the lock

std::mt19937 generator;

int below(int bound) {
  return static_cast<int>(generator() % bound);
}

int turns(int a, int b) {
  return std::min(std::abs(a - b), 10 - std::abs(a - b));
}

int ones(int number) {
  return number == 0 ? 0 : number % 2 + ones(number / 2);
}

template <typename Item>
int count(const std::vector<Item>& items) {
  return static_cast<int>(items.size());
}

struct Candidate {
  Digits digits = {};  // of the listed wheels
  int rest = 0;        // the distance of the waiting wheels from all zeros
};

using Candidates = std::vector<Candidate>;

// Wheels wait at 0 until the list has room for their digits.
struct Group {
  std::vector<int> listed;
  std::vector<int> waiting;
  Candidates candidates;

  int wheel_count() const { return count(listed) + count(waiting); }
  double unknown_digits() const { return std::log10(count(candidates)) + count(waiting); }

  void take_in_wheels() {
    // The last wheel at most doubles the list, as its distance from 0 is known.
    while (count(waiting) == 1 || (!waiting.empty() && 10 * count(candidates) <= kListLimit)) {
      const int place = count(listed);
      listed.push_back(waiting.back());
      waiting.pop_back();
      Candidates longer;
      longer.reserve(10 * candidates.size());
      for (const Candidate& candidate : candidates) {
        for (int digit = 0; digit < 10; ++digit) {
          const int rest = candidate.rest - turns(0, digit);
          if (rest < 0 || rest > 5 * count(waiting)) continue;
          longer.push_back({candidate.digits, rest});
          longer.back().digits[place] = digit;
        }
      }
      candidates.swap(longer);
    }
  }

  // A wheel on which all candidates agree leaves the group for `secret`.
  void release_known_wheels(Setting& secret) {
    for (int place = count(listed) - 1; place >= 0; --place) {
      const int digit = candidates.front().digits[place];
      const auto agrees = [&](const Candidate& other) { return other.digits[place] == digit; };
      if (!std::all_of(candidates.begin(), candidates.end(), agrees)) continue;
      secret[listed[place]] = digit;
      const int last = count(listed) - 1;
      for (Candidate& candidate : candidates) candidate.digits[place] = candidate.digits[last];
      listed[place] = listed[last];
      listed.pop_back();
    }
  }

  bool can_absorb(const Group& other) const {
    return waiting.empty() && other.waiting.empty() &&
           wheel_count() + other.wheel_count() <= kMostWheels &&
           1LL * count(candidates) * count(other.candidates) <= kListLimit;
  }

  void absorb(const Group& other) {
    Candidates pairs;
    for (Candidate pair : candidates) {
      for (const Candidate& second : other.candidates) {
        std::copy_n(second.digits.begin(), count(other.listed), &pair.digits[listed.size()]);
        pairs.push_back(pair);
      }
    }
    candidates.swap(pairs);
    listed.insert(listed.end(), other.listed.begin(), other.listed.end());
  }

  Candidates sample() const {
    if (count(candidates) <= kSampleSize) return candidates;
    Candidates drawn(kSampleSize);
    for (Candidate& candidate : drawn) candidate = candidates[below(count(candidates))];
    return drawn;
  }
};

struct Nudge {
  int place = 0;
  int step = 1;  // 1 or 9, which is one step back
};

// What the group with this number shows during a round. Its "reading" is the sum of its distances
// over the guesses within its number, taken as if all had the plus sign.
struct Plan {
  int number = 0;
  int places = 0;
  Digits digits = {};
  std::vector<Nudge> nudges;

  // The highest shared one picks the nudge: 2^j of the guesses added up make nudge j.
  int shown(int place, int guess) const {
    int nudge = -1;
    for (int bit = 1; bit <= number; bit *= 2) {
      if ((number & guess & bit) != 0) nudge = ones(number & (bit - 1));
    }
    const bool nudged = 0 <= nudge && nudge < count(nudges) && nudges[nudge].place == place;
    return (digits[place] + (nudged ? nudges[nudge].step : 0) + 5 * is_minus(guess)) % 10;
  }

  bool is_minus(int guess) const { return ones(number & guess) % 2 == 1; }

  // What one wheel adds to the reading, for each digit that it may hide.
  Shares shares(int place) const {
    Shares share = {};
    for (int hidden = 0; hidden < 10; ++hidden) {
      const int distance = turns(digits[place], hidden);
      share[hidden] = distance << ones(number);
      for (int j = 0; j < count(nudges); ++j) {
        const int nudged = turns((digits[place] + nudges[j].step) % 10, hidden);
        if (nudges[j].place == place) share[hidden] += (nudged - distance) * (1 << j);
      }
    }
    return share;
  }

  std::vector<int> readings(const Candidates& candidates) const {
    std::vector<int> result;
    std::vector<Shares> share(places);
    for (int place = 0; place < places; ++place) share[place] = shares(place);
    for (const Candidate& candidate : candidates) {
      int reading = candidate.rest << ones(number);
      for (int place = 0; place < places; ++place) reading += share[place][candidate.digits[place]];
      result.push_back(reading);
    }
    return result;
  }
};

// The sum of n log n over the classes of n equal readings: the lower, the higher the entropy.
// When a reading of 0 opens the lock, it is worth a little more than any other.
double predictability(const std::vector<int>& readings, int largest, bool zero_opens) {
  std::vector<int> classes(largest + 1);
  for (const int reading : readings) ++classes[reading];
  double sum = zero_opens ? -1.5 * classes[0] : 0;
  for (const int n : classes) {
    if (n > 1) sum += n * std::log(n);
  }
  return sum;
}

Plan choose_plan(const Group& group, int number, int nudge_count, bool alone) {
  const Candidates sample = group.sample();
  const int places = count(group.listed);
  const int largest = (5 * group.wheel_count()) << ones(number);
  const auto any_nudge = [&] { return Nudge{below(places), below(2) == 0 ? 1 : 9}; };

  Plan best = {number, places, sample[below(count(sample))].digits, {}};
  while (count(best.nudges) < nudge_count) best.nudges.push_back(any_nudge());
  std::vector<int> best_readings = best.readings(sample);
  double lowest = predictability(best_readings, largest, alone);

  for (int step = 0; step < kStepsPerWheel * places; ++step) {
    Plan plan = best;
    int place = below(places);
    int vacated = place;
    if (nudge_count > 0 && below(3) == 0) {
      Nudge& nudge = plan.nudges[below(nudge_count)];
      vacated = nudge.place;
      nudge = any_nudge();
      place = nudge.place;
    }
    if (place == vacated || below(2) == 0) plan.digits[place] = below(10);

    // At most two wheels have changed their shares.
    std::vector<int> readings = best_readings;
    const auto update = [&](int changed) {
      const Shares before = best.shares(changed);
      const Shares after = plan.shares(changed);
      for (int i = 0; i < count(sample); ++i) {
        const int hidden = sample[i].digits[changed];
        readings[i] += after[hidden] - before[hidden];
      }
    };
    update(place);
    if (vacated != place) update(vacated);

    const double value = predictability(readings, largest, alone);
    if (value > lowest) continue;
    lowest = value;
    best = plan;
    best_readings.swap(readings);
  }
  return best;
}

// Any guess may open the lock, and that ends the program.
int ask(const Setting& guess) {
  for (const int digit : guess) std::cout << digit;
  std::cout << '\n' << std::flush;
  int reply = 0;
  if (!(std::cin >> reply) || reply == 0) std::exit(0);
  return reply;
}

// Keeps the candidates that fit, and takes the group out of the replies, as all higher ones are.
void read_off(Group& group, const Plan& plan, std::vector<int>& replies) {
  int reading = 0;
  for (int guess = 0; guess <= plan.number; ++guess) {
    if ((guess & plan.number) != guess) continue;
    reading += plan.is_minus(guess) ? 5 * group.wheel_count() - replies[guess] : replies[guess];
  }
  const auto expected = plan.readings(group.candidates);
  Candidates fitting;
  for (int i = 0; i < count(expected); ++i) {
    if (expected[i] == reading) fitting.push_back(group.candidates[i]);
  }
  group.candidates.swap(fitting);

  // The reading fixes the distance and every nudge's effect, so any survivor will do.
  const Candidate& survivor = group.candidates[0];
  for (int guess = 0; guess < count(replies); ++guess) {
    replies[guess] -=
        plan.is_minus(guess) ? 5 * count(group.waiting) - survivor.rest : survivor.rest;
    for (int place = 0; place < plan.places; ++place) {
      replies[guess] -= turns(plan.shown(place, guess), survivor.digits[place]);
    }
  }
}

// The later groups, which are less well known, get the numbers with more ones.
void play_round(std::vector<Group>& groups, const Setting& secret, bool first_round) {
  const int size = count(groups);
  std::vector<Group> numbered(size);
  for (int spare = 0, next = 0; next < size; ++spare) {
    for (int number = 0; number < size; ++number) {
      if (ones(number) == spare) std::swap(numbered[number], groups[next++]);
    }
  }
  groups.swap(numbered);

  std::vector<Plan> plans(size);
  std::vector<Setting> guesses(size, secret);
  for (int number = 0; number < size; ++number) {
    const Group& group = groups[number];
    // The top spare bit is free only once the parity of the group's distance is known.
    const int nudge_count = ones(number) - (first_round ? 1 : 0);
    const Plan& plan = plans[number] = choose_plan(group, number, nudge_count, size == 1);
    for (int guess = 0; guess < size; ++guess) {
      for (const int wheel : group.waiting) guesses[guess][wheel] = 5 * plan.is_minus(guess);
      for (int place = 0; place < plan.places; ++place) {
        guesses[guess][group.listed[place]] = plan.shown(place, guess);
      }
    }
  }

  std::vector<int> replies(size);
  std::transform(guesses.begin(), guesses.end(), replies.begin(), ask);
  for (int number = size - 1; number >= 0; --number) {
    read_off(groups[number], plans[number], replies);
  }
}

// Fills the lists, and merges nearly solved groups so that no guess is spent on too little.
void regroup(std::vector<Group>& groups, Setting& secret) {
  for (Group& group : groups) {
    group.take_in_wheels();
    group.release_known_wheels(secret);
  }
  while (true) {
    std::sort(groups.begin(), groups.end(), [](const Group& a, const Group& b) {
      return a.unknown_digits() < b.unknown_digits();
    });
    if (count(groups) < 2 || !groups[1].can_absorb(groups[0])) return;
    groups[1].absorb(groups[0]);
    groups.erase(groups.begin());
  }
}

int main() {
  int wheels = 0;
  std::cin >> wheels;
  std::vector<Group> groups((wheels + kWheelsPerGroup - 1) / kWheelsPerGroup);
  for (int wheel = 0; wheel < wheels; ++wheel) {
    groups[wheel % count(groups)].waiting.push_back(wheel);
  }
  for (Group& group : groups) {
    for (int rest = 0; rest <= 5 * count(group.waiting); ++rest) {
      group.candidates.push_back({{}, rest});
    }
  }

  Setting secret(wheels);
  for (bool first = true;; first = false) {
    regroup(groups, secret);
    if (groups.front().wheel_count() == 0) break;
    play_round(groups, secret, first);
  }
  ask(secret);
}
