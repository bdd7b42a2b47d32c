#pragma once

#include <span>
#include <string>

#include "report/attempt.hpp"

namespace refute {

/// JUnit XML, with a test case for each attempt.
std::string junit_of(std::span<const Attempt> attempts);

/// A GitHub workflow command that pins a finding or an error to the program's source; empty if it
/// survived.
std::string annotation_of(const Attempt& attempt);

}  // namespace refute
