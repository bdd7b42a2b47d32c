#pragma once

#include <optional>
#include <string>

#include "refute/input.hpp"
#include "shape/reading/recorder.hpp"
#include "shape/reading/scanner.hpp"
#include "shape/reading/taken.hpp"
#include "shape/shape.hpp"

namespace refute {

/// The reading that validates a text, and makes a case of it.
class Parser final : public Input {
 public:
  explicit Parser(std::string_view tidy_text) : scanner_(tidy_text) {}

  /// Throws InvalidInput.
  Case parse(const Shape& shape);

  Value value(Name name, const Domain& domain) override;
  Values array(Name name, Value count, const Domain& domain) override;
  Values grid(Name name, Value rows, Value columns, const Domain& domain) override;
  Values text(Name name, const Domain& length, const Domain& symbols) override;
  Values chain(std::span<const Name> names, const Domain& domain, bool strict) override;
  Cell cell(Name row, Name column, const Cells& cells) override;
  std::vector<Edge> edges(Name name, Value count, const Graph& graph, const Round& rest) override;
  void literal(std::string_view text) override;
  void glue() override;
  void end_line() override;
  void repeat(Name name, Value count, const Round& round) override;
  Value list(Name name, const Listing& listing, const Round& round) override;
  Value one_of(Name name, Value kinds, const Round& describe_kind) override;
  void hidden(std::span<const Name> shown, const std::function<Values()>& show,
              const std::function<std::optional<Values>(const Values&)>& recover) override;
  void require(bool holds, std::string_view rule, Holds when) override;
  Distinct distinct(Holds holds) override { return {++groups_, holds}; }
  Value share(Value /*left*/, Value /*least*/) override { return kUnbounded; }
  Random* proposal(Name /*name*/) override { return nullptr; }
  Random* family(Name /*name*/) override { return nullptr; }
  void suggest(Name /*field*/, Values /*values*/) override {}

 private:
  struct Mismatch {
    std::size_t offset = 0;
    std::string message;
  };

  /// A field, or an element of one, for messages: A, A[3], A[2][5].
  struct Subject {
    Name name;
    Value row = -1;
    Value column = -1;
    std::string_view prefix = {};

    std::string text() const;
  };

  [[noreturn]] void fail(std::string message) const;
  bool breaks(bool broken, Holds holds);
  Value read(const Subject& subject, const Domain& domain);
  void check(const Subject& subject, const Domain& domain, Value value);
  void read_row(Name name, Value row, Value count, const Domain& domain, Values& values);
  void check_quotas(Name name, const Values& values, const Domain& domain);
  void check_length(Name name, Value count) const;
  void read_round(Name name, Value index, const Round& round);
  std::optional<Mismatch> attempt(const std::function<void()>& step);

  Scanner scanner_;
  Recorder recorder_;
  Tree tree_;
  Taken taken_;
  std::uint32_t groups_ = 0;
  std::size_t token_ = 0;                            ///< where the last token started
  std::optional<Subject> last_;                      ///< what it was read as
  std::optional<std::span<const Value>> recovered_;  ///< hidden values that are still to be read
  std::optional<Mismatch> list_end_;  ///< why the last open-ended list went no further
};

}  // namespace refute
