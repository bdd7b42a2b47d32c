#pragma once

#include <optional>
#include <string_view>

namespace refute {

/// How somebody's checker, interactor or validator takes its arguments and gives its verdict.
enum class Protocol { testlib, kattis };

/// Reads "testlib" or "kattis".
std::optional<Protocol> protocol_named(std::string_view name);

constexpr int kKattisAccepted = 42;
constexpr int kKattisWrong = 43;

}  // namespace refute
