#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "report/attempt.hpp"

namespace refute {

// Each of these gives one JSON object on one line, in ASCII. Broken UTF-8 becomes U+FFFD.

std::string json_of(const Attempt& attempt);

/// Totals, the first finding, and each attempt under `problems`.
std::string json_of(std::span<const Attempt> attempts);

std::string json_of(const Error& error);

/// The tables of `problems`.
std::string json_of(std::span<const Recipe> problems);

using JsonField =
    std::pair<std::string,
              std::variant<std::string, std::uint64_t, double, bool, std::vector<std::string>>>;

std::string json_of(const std::vector<JsonField>& fields);

/// A problem's table, and more.
std::string json_of(const Recipe& recipe, const std::vector<JsonField>& more);

}  // namespace refute
