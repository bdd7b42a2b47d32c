#pragma once

#include <span>
#include <string>

#include "report/trial.hpp"

namespace refute {

/// JUnit XML, with a test case for each trial.
std::string junit_of(std::span<const Trial> trials);

/// A GitHub workflow command that pins a finding or an error to the program's source; empty if it
/// survived.
std::string annotation_of(const Trial& trial);

}  // namespace refute
