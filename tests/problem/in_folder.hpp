#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "base/error.hpp"
#include "base/files.hpp"

namespace refute {

/// Runs a test with a new, empty working folder.
class InFolder : public testing::Test {
 protected:
  InFolder() { fs::current_path(folder_.path()); }
  ~InFolder() override { fs::current_path(before_); }

  static fs::path here() { return fs::current_path(); }

 private:
  fs::path before_ = fs::current_path();
  TemporaryFolder folder_;
};

/// The message of the error that `action` throws, if it has that blame.
template <typename Action>
std::string error_of(const Action& action, Blame blame = Blame::user) {
  try {
    action();
  } catch (const Error& error) {
    return error.blame() == blame ? error.what() : "another's error";
  }
  return "no error";
}

}  // namespace refute
