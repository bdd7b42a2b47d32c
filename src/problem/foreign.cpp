#include "problem/foreign.hpp"

#include <fmt/core.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "problem/names.hpp"

namespace refute {
namespace {

/// oj keeps a problem's tests in `test/`. Either folder may be meant.
fs::path oj_test_folder(const fs::path& folder) {
  fs::create_directories(folder);
  return fs::canonical(folder).filename() == "test" ? folder : folder / "test";
}

/// Another test of the same name is left alone, and so is a sample's answer.
fs::path write_test(const fs::path& folder, const NamedTest& test, const char* answer_extension) {
  std::string name = test.name;
  const auto input_file = [&] { return folder / (name + ".in"); };
  for (int copy = 2; fs::exists(input_file()) && tidy(read_file(input_file())) != tidy(test.input);
       ++copy) {
    name = fmt::format("{}-{}", test.name, copy);
  }
  const fs::path answer_file = folder / (name + answer_extension);
  if (!test.is_sample || !fs::exists(answer_file)) write_file(answer_file, test.answer);
  write_file(input_file(), test.input);
  return input_file();
}

NewProblem read_oj_folder(const fs::path& folder) {
  NewProblem problem;
  problem.samples = load_tests(folder / "test");
  if (problem.samples.empty()) problem.samples = load_tests(folder);
  if (problem.samples.empty()) {
    throw Error(Blame::user,
                fmt::format("{} holds neither a problem.yaml nor any *.in file", folder.string()));
  }
  fs::path named = fs::canonical(folder);
  if (named.filename() == "test") named = named.parent_path();
  problem.table.name = slug_of(named.filename().string());
  problem.table.unconfirmed = {"time_limit", "memory_limit"};
  return problem;
}

}  // namespace

NewProblem read_foreign_problem(const fs::path& path) {
  if (!fs::is_directory(path)) {
    if (path.filename() == "problem.yaml")
      return read_kattis_package(fs::absolute(path).parent_path());
    if (path.extension() == ".zip" || path.extension() == ".kpp") {
      throw Error(Blame::user, fmt::format("unpack {} first, and give the folder", path.string()));
    }
    return read_companion_json(file_or_stdin(path));
  }
  const bool kattis =
      fs::exists(path / "problem.yaml") || fs::is_directory(path / "data" / "secret");
  return kattis ? read_kattis_package(path) : read_oj_folder(path);
}

fs::path write_oj_test(const fs::path& folder, const NamedTest& test) {
  return write_test(oj_test_folder(folder), test, ".out");
}

fs::path write_kattis_test(const fs::path& folder, const NamedTest& test) {
  return write_test(folder / "data" / (test.is_sample ? "sample" : "secret"), test, ".ans");
}

}  // namespace refute
