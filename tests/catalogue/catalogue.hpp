#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "base/files.hpp"
#include "problem/workspace.hpp"

namespace refute {

inline const Workspace& catalogue() {
  static const Workspace kCatalogue(CATALOGUE_ROOT);
  return kCatalogue;
}

inline Shape catalogue_shape(const std::string& name) {
  return assemble_inputs(catalogue().recipe(name)).shape.value();
}

/// Why a judge would reject this input; empty if it is valid.
inline std::string objection(const Shape& shape, std::string_view input) {
  try {
    shape.parse(input, Strictness::exact);
  } catch (const InvalidInput& error) {
    return error.what();
  }
  return "";
}

/// A name that GoogleTest accepts.
inline std::string identifier(std::string name) {
  std::ranges::replace(name, '-', '_');
  return name;
}

}  // namespace refute
