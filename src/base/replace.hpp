#pragma once

#include <string>
#include <string_view>

namespace refute {

inline void replace_all(std::string& text, std::string_view old, std::string_view with) {
  for (std::size_t at = 0; (at = text.find(old, at)) != text.npos; at += with.size()) {
    text.replace(at, old.size(), with);
  }
}

inline std::string replaced(std::string text, std::string_view old, std::string_view with) {
  replace_all(text, old, with);
  return text;
}

}  // namespace refute
