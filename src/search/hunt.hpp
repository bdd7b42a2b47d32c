#pragma once

#include <string_view>

#include "problem/problem.hpp"
#include "search/observer.hpp"
#include "search/options.hpp"
#include "search/result.hpp"

namespace refute {

// Each of these builds what it needs. `program` may be the problem's own solution. They throw
// Error: the user's for a compile error or an invalid input; the problem's for a reference that
// crashes or contradicts the other, a faulty generator or checker, or nothing to compare with.

/// Searches for an input that breaks `program`, then shrinks, confirms and saves it.
HuntResult hunt(const Problem& problem, const Program& program, const SearchOptions& options,
                Observer& observer);

/// The same for a given input, as a person saved it. There is no finding if it passes.
HuntResult shrink_input(const Problem& problem, const Program& program, std::string_view input,
                        const SearchOptions& options, Observer& observer);

/// A hunt that gives libFuzzer its time, and keeps the inputs that reached new coverage in the
/// corpus's work folder, so that the next campaign resumes from them.
HuntResult fuzz(const Problem& problem, const Program& program, const SearchOptions& options,
                Observer& observer);

}  // namespace refute
