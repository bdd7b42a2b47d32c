#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/outline.hpp"

namespace refute {

/// The tokens that samples have for one field, and what they suggest of it.
class FieldNotes {
 public:
  void add(std::string_view token, const Scope& scope);

  bool is_text() const;

  /// The field in scope that always gives this text's length.
  std::optional<std::size_t> length_field() const;

  /// Such as `1..9` or `chars "a-z" len 1..5`. `least` is the lower bound of a count.
  std::string domain(std::optional<int> least, bool length_is_known) const;

 private:
  std::string number_range(std::optional<int> least) const;
  std::string alphabet() const;

  std::vector<std::string_view> tokens_;
  std::vector<std::size_t> lengths_;  ///< the fields in scope that have matched every length so far
};

}  // namespace refute
