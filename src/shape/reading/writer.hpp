#pragma once

#include <string>

#include "refute/input.hpp"
#include "shape/reading/recorder.hpp"
#include "shape/reading/source.hpp"
#include "shape/reading/taken.hpp"
#include "shape/shape.hpp"

namespace refute {

/// The reading that makes inputs. It takes wishes from a source and repairs them, so whatever it
/// writes is valid.
class Writer final : public Input {
 public:
  explicit Writer(Source& source) : source_(source) {}

  /// False if the wishes were beyond repair; `obstacle` then says why. `tree` may be null.
  bool write(const Shape& shape, std::string& text, Tree* tree);

  const std::string& obstacle() const { return obstacle_; }
  bool overflowed() const { return overflowed_; }
  Recorder& recorder() { return recorder_; }

  Value most_values = kMaxValues;
  bool unusual = false;   ///< ignore the rules that hold only when drawn
  bool narrowed = false;  ///< set when such a rule has been applied

  Value value(Name name, const Domain& domain) override;
  Values array(Name name, Value count, const Domain& domain) override;
  Values grid(Name name, Value rows, Value columns, const Domain& domain) override;
  Values text(Name name, const Domain& length, const Domain& symbols) override;
  Values chain(std::span<const Name> names, const Domain& domain, bool strict) override;
  Cell cell(Name row, Name column, const Cells& cells) override;
  std::vector<Edge> edges(Name name, Value count, const Graph& graph, const Round& rest) override;
  void literal(std::string_view text) override { recorder_.put_literal(text); }
  void glue() override { recorder_.glue(); }
  void end_line() override { recorder_.end_line(); }
  void repeat(Name name, Value count, const Round& round) override;
  Value list(Name name, const Listing& listing, const Round& round) override;
  Value one_of(Name name, Value kinds, const Round& describe_kind) override;
  void hidden(std::span<const Name> shown, const std::function<Values()>& show,
              const std::function<std::optional<Values>(const Values&)>& recover) override;
  void require(bool holds, std::string_view rule, Holds when) override;
  Distinct distinct(Holds holds) override { return {++groups_, holds}; }
  Value share(Value left, Value least) override;
  Random* proposal(Name name) override { return source_.proposal(name, false); }
  Random* family(Name name) override { return source_.proposal(name, true); }
  void suggest(Name field, Values values) override { source_.suggest(field, std::move(values)); }

 private:
  struct Rejected {};

  [[noreturn]] void reject(std::string_view subject, std::string_view complaint);
  bool applies(Holds holds);
  void reserve(Name name, Value count, Value each = 1);
  Domain drawable(Name name, const Domain& domain);
  Value settle(Name name, const Domain& domain, Value wish);
  Value choose(Name name, const Domain& domain);
  Value choose_hidden(Name name, const Domain& domain);
  Values choose_all(Name name, Value count, Value columns, const Domain& domain);
  void put_all(Name name, std::span<const Value> values, const Domain& domain);
  void write_round(Name name, Place place, const Round& round);

  Source& source_;
  Recorder recorder_;
  Taken taken_;
  std::uint32_t groups_ = 0;
  Value scan_ = 0;  ///< where the last search for a free value or cell ended
  Place place_;
  Value retries_left_ = 0;
  std::string obstacle_;
  bool overflowed_ = false;  ///< the last input went past `most_values`
};

}  // namespace refute
