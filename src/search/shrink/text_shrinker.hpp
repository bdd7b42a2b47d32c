#pragma once

#include <functional>
#include <string>

namespace refute {

/// Shrinks an input that has no shape, by guessing which numbers count which runs of tokens, lines
/// or characters. Most guesses are wrong, so `accept` must validate a candidate as well as see it
/// fail. It sees each candidate once, and each is simpler than the last that it accepted.
std::string shrink_text(const std::string& text,
                        const std::function<bool(const std::string&)>& accept,
                        const std::function<bool()>& stop);

}  // namespace refute
