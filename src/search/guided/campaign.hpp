#pragma once

#include <sys/types.h>

#include <string>

#include "base/descriptor.hpp"
#include "search/guided/guide.hpp"

namespace refute {

/// Where a campaign that resumes keeps libFuzzer's corpus.
inline std::filesystem::path coverage_folder_of(const Corpus& corpus) {
  return std::filesystem::absolute(corpus.work_folder / "coverage");
}

/// A run of libFuzzer that can be paused and ended. libFuzzer never returns to its caller, so it
/// lives in a child process, and asks this one for every mutation and every run.
class Campaign {
 public:
  /// One that `resumes` keeps libFuzzer's corpus in the problem's work folder.
  Campaign(const Matchup& matchup, const GuideOptions& options, bool resumes);
  Campaign(const Campaign&) = delete;
  Campaign& operator=(const Campaign&) = delete;
  ~Campaign();

  /// Answers one of libFuzzer's requests, with at most `most_tests` tests.
  void step(std::uint64_t most_tests);

  Guide& guide() { return guide_; }
  const Guide& guide() const { return guide_; }

 private:
  Guide guide_;
  Descriptor socket_;
  pid_t child_ = -1;
  std::string buffer_;
};

}  // namespace refute
