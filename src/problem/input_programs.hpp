#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace refute {

/// Somebody's own generator. Safe to share between threads.
class GeneratorProgram {
 public:
  virtual ~GeneratorProgram() = default;

  /// Its tidied output. One that fails is the problem's error, which names its arguments.
  virtual std::string generate(std::uint64_t seed) const = 0;

  /// The file and the arguments that it gets for a seed, for messages.
  virtual std::string invocation(std::uint64_t seed) const = 0;
};

/// Somebody's own validator. Safe to share between threads.
class ValidatorProgram {
 public:
  virtual ~ValidatorProgram() = default;

  /// Why the input is invalid; nothing if it is valid.
  virtual std::optional<std::string> objection(std::string_view input) const = 0;
};

}  // namespace refute
