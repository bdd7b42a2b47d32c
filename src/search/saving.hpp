#pragma once

#include "problem/corpus.hpp"
#include "search/finding.hpp"

namespace refute {

/// Notes in the finding where it was saved, or why it could not be: a finding is never lost.
inline void save_finding(const Corpus& corpus, Finding& finding) {
  if (corpus.folder.empty()) return;
  try {
    finding.file = corpus.save(finding.input, finding.expected);
  } catch (const std::exception& error) {
    finding.save_error = error.what();
  }
}

}  // namespace refute
