#pragma once

#include <filesystem>
#include <string>

#include "shape/shape.hpp"

namespace refute {

/// Loads a shared library that was built from the C++ shape `origin`. Its code runs in this
/// process, so if it crashes, exits or never returns, the process ends, and blames the problem.
Shape load_shape(const std::filesystem::path& library, const std::string& origin);

}  // namespace refute
