#pragma once

#include <string>

#include "report/attempt.hpp"

namespace refute {

/// An attempt's profile as one HTML page that needs no script and no other file.
std::string profile_page(const Attempt& attempt);

}  // namespace refute
