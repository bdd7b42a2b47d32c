#pragma once

#include <string>
#include <vector>

#include "report/attempt.hpp"
#include "report/text.hpp"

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

/// "0.35 s", or "4 ms".
std::string duration_text(double seconds);

/// The printable lines of a program's source; none if it cannot be read, or is not text.
std::vector<std::string> source_lines_of(const std::filesystem::path& program);

}  // namespace refute
