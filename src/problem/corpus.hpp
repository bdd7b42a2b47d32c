#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace refute {

struct StoredTest {
  std::filesystem::path file;
  std::string input;  ///< as saved: not yet validated
  std::optional<std::string> answer;
};

/// One problem's saved inputs, named by content. The default one is empty and has nowhere to save.
struct Corpus {
  std::filesystem::path folder;                  ///< corpus/NAME, read and written
  std::vector<std::filesystem::path> read_only;  ///< the catalogue's
  std::filesystem::path work_folder;             ///< .refute/NAME: large inputs, coverage corpora

  /// Smallest first.
  std::vector<StoredTest> load() const;

  /// Returns the input's file. Throws if it cannot be written.
  std::filesystem::path save(std::string_view input, std::optional<std::string_view> answer) const;
};

}  // namespace refute
