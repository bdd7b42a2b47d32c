#pragma once

#include <string>
#include <vector>

namespace refute {

/// A shape that accepts these tidy, non-empty inputs. Its bounds are only what they show.
std::string draft_shape(const std::vector<std::string>& samples);

}  // namespace refute
