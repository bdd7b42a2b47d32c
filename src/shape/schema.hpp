#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shape/field_map.hpp"
#include "shape/range.hpp"
#include "shape/shape.hpp"

namespace refute {

/// An array's or a list's length is `scale * size + offset`.
struct LengthRule {
  FieldId size = 0;
  Value scale = 1;
  Value offset = 0;
};

/// What is known of a value, or of a list's rounds.
struct FieldFacts {
  std::string name;
  Range range{kUnbounded, -kUnbounded};  ///< covers every domain that was seen
  bool high_varies = false;
  bool high_switches = false;  ///< between just two values, as `t == 3 ? 2 : 3` does
  Values codes;                ///< of symbols: the character or number that a program sees

  int size_number = -1;       ///< of a size: its place among the sizes
  bool counts_tests = false;  ///< a size, or a list, whose rounds have sizes of their own
  bool is_side = false;       ///< a size that is multiplied by another, as a grid's is

  bool is_weightless = false;  ///< a size that others index, but that no length follows

  bool repeats = false;
  std::optional<LengthRule> length;
  std::optional<FieldId> index_of;  ///< the size whose elements it names
  bool is_edge_list = false;

  bool is_size() const { return size_number >= 0; }
};

/// The roles of a shape's fields, learned by watching it describe small inputs. So a shape states
/// only its constraints, and `u: 1..n` is treated as the index that it is.
struct Schema {
  FieldMap<FieldFacts> fields;
  std::vector<FieldId> sizes;
  std::vector<std::string> families;  ///< the shape's own
  bool has_totals = false;
  bool has_grid = false;
  bool has_graph = false;
  Case example;

  const FieldFacts& of(FieldId field) const {
    static const FieldFacts kUnknown;
    const FieldFacts* facts = fields.find(field);
    return facts != nullptr ? *facts : kUnknown;
  }
};

/// If no valid input turns up, the error names the constraint that kept failing.
Schema learn_schema(const Shape& shape);

/// How large a shape's inputs get.
struct Extent {
  std::vector<SizeField> sizes;
  std::size_t most_values = 0;
};

Extent measure_extent(const Shape& shape);

}  // namespace refute
