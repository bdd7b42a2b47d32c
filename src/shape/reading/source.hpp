#pragma once

#include <span>

#include "refute/domain.hpp"
#include "refute/random.hpp"

namespace refute {

/// Where a value stands in its array, or in the rounds of the nearest list.
struct Place {
  Value index = 0;
  Value count = 1;
};

/// Where a Writer's values come from: chance, an edited tree, or counting. They are only wishes.
class Source {
 public:
  virtual ~Source() = default;

  virtual Value value(Name name, const Domain& domain, Place place) = 0;

  /// An array, or a grid if `columns` is not 0.
  virtual void values(Name name, const Domain& domain, Value columns, std::span<Value> wishes);

  virtual void edges(Name name, const Graph& graph, std::span<Edge> wishes) = 0;

  virtual void enter(Name /*list*/, Place /*round*/) {}
  virtual void leave() {}

  /// How much of `room` this round may have, with `rounds` to go.
  virtual Value share(Value room, Value /*rounds*/) { return room; }

  /// Null unless asking again can give another wish.
  virtual Random* chance() { return nullptr; }

  /// The current round failed a rule, and is about to be asked for again.
  virtual void retry() {}

  virtual Random* proposal(Name /*name*/, bool /*is_family*/) { return nullptr; }
  virtual void suggest(Name /*field*/, Values&& /*values*/) {}
};

inline void Source::values(Name name, const Domain& domain, Value /*columns*/,
                           std::span<Value> wishes) {
  for (Value at = 0; at < std::ssize(wishes); ++at) {
    wishes[at] = value(name, domain, {at, std::ssize(wishes)});
  }
}

}  // namespace refute
