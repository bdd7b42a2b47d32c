#pragma once

#include <optional>
#include <string>

#include "program/compile.hpp"

namespace refute {

/// What a toolchain other than C's is given in place of a source that it would refuse: javac wants
/// the file named after its class, and they all want UTF-8.
struct SourceCopy {
  fs::path name;
  std::string text;
};

/// Nothing if the source will do as it is. Its lines keep their numbers.
std::optional<SourceCopy> acceptable_copy(const Compilation& job);

}  // namespace refute
