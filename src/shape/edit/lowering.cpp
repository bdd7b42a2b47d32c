// The passes that bring values nearer to the simplest.
#include <map>
#include <utility>

#include "shape/edit/descent.hpp"

namespace refute {
namespace {

constexpr std::size_t kMostValuesForPairs = 24;
constexpr Value kSmallValuesTried = 12;

/// The atoms with `change` applied to some values.
template <typename Change>
Atoms changed(const Descent& descent, std::span<const std::uint32_t> places, const Change& change) {
  Atoms edited = descent.atoms();
  for (const std::uint32_t place : places) {
    // An accepted edit may have shortened the case.
    if (place < edited.size() && !edited[place].is_round)
      edited[place].set(saturate(change(Wide{edited[place].value})));
  }
  return edited;
}

Value simplest_at(const Descent& descent, std::uint32_t place) {
  const Range range = descent.editor().schema.of(descent.atoms()[place].field).range;
  return range.empty() ? 0 : range.simplest();
}

/// Takes steps that start at `most` and halve, repeating each while it is accepted.
template <typename Step>
void take_steps(Wide most, const Step& step) {
  if (most <= 0 || step(most)) return;
  for (Wide size = std::bit_floor(static_cast<std::uint64_t>(most)); size >= 1; size /= 2) {
    for (int repeats = 0; repeats < 4 && step(size);) ++repeats;
  }
}

/// Lowers values that are all equal, keeping them so.
void lower_together(Descent& descent, const Places& places) {
  const auto current = [&] {
    return places[0] < descent.atoms().size() ? descent.atoms()[places[0]].value : 0;
  };
  const auto become = [&](Wide value) {
    return descent.attempt(changed(descent, places, [&](Wide) { return value; }));
  };
  const Value simplest = simplest_at(descent, places[0]);
  if (current() == simplest || become(simplest)) return;
  const auto distance = [&] { return Wide{magnitude_of(current())} - magnitude_of(simplest); };
  if (current() < 0) become(-Wide{current()});
  const Value sign = current() < 0 ? -1 : 1;
  // A failure is rarely monotonic in a value, so the smallest ones are worth trying in turn.
  for (Value away = 1; away <= kSmallValuesTried && away <= distance(); ++away) {
    if (become(Wide{simplest} + away) || become(Wide{simplest} - away)) return;
  }
  for (const Value divisor : {1000, 10, 3, 2}) {
    while (become(current() / divisor)) continue;
  }
  take_steps(distance(),
             [&](Wide step) { return step <= distance() && become(current() - sign * step); });
  for (Value step = 3; step <= kSmallValuesTried; ++step) become(Wide{current()} - sign * step);
  for (Wide power = 10; power < distance(); power *= 10) {
    become(current() % power) || become(current() - sign * power);
  }
}

/// Edits that keep how values compare with each other.
void compress(Descent& descent, const Places& places) {
  Values sorted;
  for (const std::uint32_t place : places) {
    if (place >= descent.atoms().size()) return;
    sorted.push_back(descent.atoms()[place].value);
  }
  std::ranges::sort(sorted);
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
  const auto rank = [&](Wide value) {
    return std::ranges::lower_bound(sorted, value) - sorted.begin();
  };
  const auto apply = [&](const auto& change) {
    return descent.attempt(changed(descent, places, change));
  };
  const Value simplest = simplest_at(descent, places[0]);
  const bool has_zero = std::ranges::binary_search(sorted, 0);
  if (apply([&](Wide value) { return Wide{simplest} + rank(value); }) ||
      apply([&](Wide value) { return rank(value) - rank(0) + (value > 0 && !has_zero ? 1 : 0); }) ||
      apply([&](Wide value) { return value - sorted.front() + simplest; }) ||
      apply([&](Wide value) { return value - sorted.back() + simplest; })) {
    return;
  }
  apply([](Wide value) { return -value; });
  while (apply([](Wide value) { return value / 2; })) continue;
  const Value sign = sorted.back() <= 0 ? -1 : 1;
  take_steps(magnitude_of(sorted.back()),
             [&](Wide step) { return apply([&](Wide value) { return value - sign * step; }); });
}

}  // namespace

void simplify_fields(Descent& descent) {
  constexpr std::size_t kMostChunks = 64;
  const FieldMap<Places> fields = descent.layout().by_field;
  const Places all = descent.layout().values;
  for (const auto& [field, places] : fields) {
    for (std::size_t chunk = places.size(); chunk > 1 && chunk * kMostChunks >= places.size();
         chunk /= 2) {
      for (std::size_t first = 0; first < places.size(); first += chunk) {
        const auto part = std::span(places).subspan(first, std::min(chunk, places.size() - first));
        descent.attempt(changed(descent, part, [](Wide) { return 0; }));
      }
    }
  }
  if (all.size() > 1) compress(descent, all);
  for (const auto& [field, places] : fields) {
    if (places.size() > 1) compress(descent, places);
  }
}

void lower_each_value(Descent& descent) {
  for (std::uint32_t place = 0; place < descent.atoms().size(); ++place) {
    if (!descent.atoms()[place].is_round) lower_together(descent, {place});
  }
}

void lower_equal_values(Descent& descent) {
  std::map<Value, Places> equal;
  std::map<std::pair<FieldId, Value>, Places> equal_in_field;
  for (const std::uint32_t place : descent.layout().values) {
    const Atom& atom = descent.atoms()[place];
    equal[atom.value].push_back(place);
    equal_in_field[{atom.field, atom.value}].push_back(place);
  }
  // A size may be what a value equals.
  for (const Dimension& dimension : descent.layout().dimensions) {
    const auto group = equal.find(descent.atoms()[dimension.size].value);
    if (group != equal.end() && descent.layout().values.size() <= kMostValuesForPairs) {
      Places places = group->second;
      places.push_back(dimension.size);
      equal_in_field[{descent.atoms()[dimension.size].field, group->first}] = places;
    }
  }
  const auto lower_groups = [&](const auto& groups) {
    for (const auto& [key, places] : groups) {
      if (places.size() > 1 && places[0] < descent.atoms().size()) lower_together(descent, places);
    }
  };
  lower_groups(equal);
  lower_groups(equal_in_field);
}

void lower_pairs(Descent& descent) {
  const Places values = descent.layout().values;
  const std::size_t reach = values.size() <= kMostValuesForPairs ? values.size() : 2;
  for (std::size_t one = 0; one < values.size(); ++one) {
    for (std::size_t other = one > reach ? one - reach : 0;
         other < std::min(values.size(), one + reach + 1); ++other) {
      // The other value moves the same way, keeping their difference, or back, keeping their sum.
      for (const Value direction : {1, -1}) {
        if (one == other || descent.layout().values != values) continue;
        const auto distance = [&] {
          return Wide{magnitude_of(descent.atoms()[values[one]].value)} -
                 magnitude_of(simplest_at(descent, values[one]));
        };
        take_steps(distance(), [&](Wide step) {
          if (descent.layout().values != values || step > distance()) return false;
          Atoms edited = descent.atoms();
          const Wide change = edited[values[one]].value < 0 ? step : -step;
          edited[values[one]].set(saturate(edited[values[one]].value + change));
          edited[values[other]].set(saturate(edited[values[other]].value + direction * change));
          return descent.attempt(edited);
        });
      }
    }
  }
}

void try_smallest_values(Descent& descent) {
  constexpr std::size_t kMostCombinations = 729;
  const Places values = descent.layout().values;
  if (values.empty()) return;
  const auto combinations = [&](std::size_t breadth) {
    std::size_t product = 1;
    for (std::size_t left = values.size(); left > 0 && product <= kMostCombinations; --left)
      product *= breadth;
    return product;
  };
  std::size_t breadth = 1;
  while (combinations(breadth + 1) <= kMostCombinations) ++breadth;
  for (std::size_t combination = 0; combination < combinations(breadth); ++combination) {
    Atoms edited = descent.atoms();
    std::size_t digits = combination;
    for (const std::uint32_t place : values) {
      const auto rank = static_cast<Value>(std::exchange(digits, digits / breadth) % breadth);
      const bool is_signed = descent.editor().schema.of(edited[place].field).range.low < 0;
      const Value away = !is_signed ? rank : rank % 2 == 1 ? (rank + 1) / 2 : -rank / 2;
      edited[place].set(saturate(Wide{simplest_at(descent, place)} + away));
    }
    if (descent.attempt(edited)) return;
  }
}

}  // namespace refute
