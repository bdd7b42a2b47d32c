#pragma once

#include <optional>

#include "runner/runner.hpp"

namespace refute {

/// A runner that starts when it is first needed, and follows the demotions that any thread's
/// findings have led to.
class FastRunner {
 public:
  FastRunner(const Program& program, Build build, const int& demotions)
      : program_(program), build_(build), demotions_(demotions) {}

  Runner& get() {
    if (!runner_) runner_.emplace(runnable());
    for (; demoted_ < demotions_; ++demoted_) runner_->demote();
    return *runner_;
  }

  const Runnable& runnable() const { return program_.build(build_); }

 private:
  const Program& program_;
  Build build_;
  const int& demotions_;
  int demoted_ = 0;
  std::optional<Runner> runner_;
};

}  // namespace refute
