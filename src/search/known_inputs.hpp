#pragma once

#include <vector>

#include "search/matchup.hpp"
#include "search/options.hpp"

namespace refute {

/// The samples. One that the shape or the validator rejects is the problem's error.
std::vector<KnownInput> load_samples(const Problem& problem);

/// The valid corpus entries, smallest first; the others are named in warnings. Each `origin` is
/// the entry's path.
std::vector<KnownInput> load_corpus(const Problem& problem, Observer& observer);

/// A reference that crashes on a sample, or answers it wrongly, is the problem's error.
void check_references(Matchup& matchup, const std::vector<KnownInput>& samples);

}  // namespace refute
