#pragma once

#include <string>
#include <vector>

#include "shape/draw/plan.hpp"

namespace refute {

struct Family {
  std::string name;
  Plan plan;
};

/// The worst-case families that make sense for a shape. The plans point into the schema.
std::vector<Family> families_of(const Schema& schema);

}  // namespace refute
