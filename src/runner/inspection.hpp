// One more run of a plain C or C++ build, with a library preloaded that sees what its outcome
// hides.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "program/program.hpp"
#include "runner/outcome.hpp"

namespace refute {

/// How it reads a number or a word of the input into something too small for it, if it does.
std::optional<std::string> misread_in(const Runnable& runnable, std::string_view input,
                                      const Limits& limits);

bool overflows_its_stack(const Runnable& runnable, std::string_view input, const Limits& limits);

}  // namespace refute
