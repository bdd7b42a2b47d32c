#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "refute/domain.hpp"
#include "refute/random.hpp"

namespace refute {

/// The cells of a grid that a field may name.
struct Cells {
  Value rows = 0;
  Value columns = 0;
  Value first = 1;                         ///< the number of the first row and column
  std::function<bool(Cell)> allowed = {};  ///< all, if not given
  Distinct distinct = {};
};

/// A list whose length is not written. With no `then`, it lasts as long as the text fits it.
struct Listing {
  Domain length = {};
  std::optional<std::string_view> between = {};  ///< a line between two rounds
  std::optional<std::string_view> then = {};     ///< a line after the last
};

/// What a shape is written against. Each call draws, parses or replays a value, according to who
/// is reading, so a description must depend on nothing but the values that it is given.
/// Calls may throw to abandon a reading: let that pass.
class Input {
 public:
  /// Describes one round, counted from 0. It may be run again if a `require` in it fails, so it
  /// should change its own state last.
  using Round = std::function<void(Value index)>;

  Value integer(Name name, Value low, Value high) { return value(name, between(low, high)); }

  Values integers(Name name, Value count, Value low, Value high) {
    return array(name, count, between(low, high));
  }

  virtual Value value(Name name, const Domain& domain) = 0;

  virtual Values array(Name name, Value count, const Domain& domain) = 0;

  /// Whole lines. The result has the rows one after another.
  virtual Values grid(Name name, Value rows, Value columns, const Domain& domain) = 0;

  /// A string whose length is not written.
  virtual Values text(Name name, const Domain& length, const Domain& symbols) = 0;

  /// Values that never decrease, or that always increase, such as the ends of a range.
  virtual Values chain(std::span<const Name> names, const Domain& domain, bool strict) = 0;

  virtual Cell cell(Name row, Name column, const Cells& cells) = 0;

  /// A line for each edge: its two ends, then whatever `rest` describes.
  virtual std::vector<Edge> edges(Name name, Value count, const Graph& graph,
                                  const Round& rest) = 0;

  virtual void literal(std::string_view text) = 0;

  /// No space before the next value.
  virtual void glue() = 0;

  virtual void end_line() = 0;

  /// Use this, not a loop: its rounds are what shrinking drops and mutation copies.
  virtual void repeat(Name name, Value count, const Round& round) = 0;

  /// Returns the length.
  virtual Value list(Name name, const Listing& listing, const Round& round) = 0;

  /// One of `kinds` forms, which their text must tell apart. Returns the one that it was.
  virtual Value one_of(Name name, Value kinds, const Round& describe_kind) = 0;

  /// Integers that are a function of simpler ones. `show` reads the hidden values with `value`, and
  /// returns the written ones; `recover` is its inverse, or gives nothing if there is none.
  virtual void hidden(std::span<const Name> shown, const std::function<Values()>& show,
                      const std::function<std::optional<Values>(const Values&)>& recover) = 0;

  /// A last resort: what fails it is drawn again.
  virtual void require(bool holds, std::string_view rule, Holds when = Holds::always) = 0;

  virtual Distinct distinct(Holds holds = Holds::always) = 0;

  /// How much of a total this round may spend, when `left` remains and a round needs `least`.
  /// Use it as a `drawn_high`, and `require` the total itself.
  virtual Value share(Value left, Value least) = 0;

  /// Gives a source of chance for some of the inputs being generated, and otherwise null. Use it
  /// only to `suggest`.
  virtual Random* proposal(Name name) = 0;

  /// A proposal that is also a worst-case family of that name.
  virtual Random* family(Name name) = 0;

  /// The next values to draw for a field, in place of any that are left. They are still repaired to
  /// fit its domain. The ends of edges are suggested in pairs, under the name of their list.
  virtual void suggest(Name field, Values values) = 0;

 protected:
  ~Input() = default;
};

}  // namespace refute

/// A C++ shape is a file that defines this function.
extern "C" void describe(refute::Input& in);
