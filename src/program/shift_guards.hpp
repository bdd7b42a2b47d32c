#pragma once

#include <string>
#include <string_view>

namespace refute {

/// A Java source in which `1 << n` and `1L << n` throw where they would reach the sign bit or wrap.
std::string with_shift_guards(std::string_view source);

}  // namespace refute
