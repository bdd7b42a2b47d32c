#pragma once

#include "search/matchup.hpp"
#include "search/options.hpp"
#include "search/screen/suspect.hpp"

namespace refute {

/// Looks into a crash of the screening reference. A solution may never crash. A brute force may,
/// and is then kept to smaller inputs, but not on inputs that any would cope with. What may not
/// happen is thrown as the problem's error, with a shrunk input.
void investigate_reference_crash(Matchup& matchup, const SearchOptions& options, const Test& test,
                                 const SearchSoFar& so_far);

}  // namespace refute
