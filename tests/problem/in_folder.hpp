#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "base/error.hpp"
#include "base/files.hpp"
#include "expectations.hpp"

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

}  // namespace refute
