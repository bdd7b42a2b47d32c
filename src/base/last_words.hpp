#pragma once

#include <functional>
#include <string>

#include "base/error.hpp"

namespace refute {

/// What to print when an error must end the process at once. It is worded beforehand, since a
/// signal handler can do little but write.
struct LastWords {
  std::string output;
  std::string errors;
};

/// A front end replaces this with its own way of reporting.
inline std::function<LastWords(const Error&)> last_words_for = [](const Error& error) {
  return LastWords{"", std::string("error: ") + error.what() + '\n'};
};

}  // namespace refute
