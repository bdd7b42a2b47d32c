#pragma once

#include <stdexcept>
#include <string>

namespace refute {

/// Whose fault an error is. The values are the exit statuses.
enum class Blame {
  user = 2,         ///< usage, a compile error, a bad shape
  problem = 3,      ///< a reference, a generator, a checker
  environment = 4,  ///< refute itself, or the machine
};

class Error : public std::runtime_error {
 public:
  Error(Blame blame, const std::string& message) : std::runtime_error(message), blame_(blame) {}

  Blame blame() const { return blame_; }

 private:
  Blame blame_;
};

}  // namespace refute
