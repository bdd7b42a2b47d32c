#pragma once

#include <string>
#include <vector>

#include "report/attempt.hpp"
#include "report/palette.hpp"

namespace refute {

/// The worst costs against the limits, the growth, the hottest lines and the saved inputs.
std::string describe_profile(const Attempt& attempt, const Palette& style);

/// One thing that a profile found out, as plain, printable text.
struct ProfileFact {
  std::string label;
  std::string value;
  std::string note;
  bool is_breach = false;
};

/// Time, memory, queries and growth, as far as they apply.
std::vector<ProfileFact> facts_of(const ProfileResult& profile);

}  // namespace refute
