#include "program/instrumented.hpp"

namespace refute {
namespace {

/// Only what changes results in practice. Left out: shifting a negative value or into the sign bit,
/// null with a length of zero, zero-length arrays, unaligned access, and forming a pointer that is
/// never followed.
constexpr const char* kChecks =
    "-fsanitize=signed-integer-overflow,integer-divide-by-zero,shift-exponent,bounds,null,return,"
    "unreachable,builtin";

}  // namespace

void instrument(Compilation& compilation, Runnable& runnable) {
  std::vector<std::string>& flags = compilation.language.flags;
  const auto add = [&](std::initializer_list<const char*> more) {
    flags.insert(flags.end(), more.begin(), more.end());
  };
  compilation.may_precompile = false;
  // At a fixed address, a program's own addresses can be looked up in its file.
  add({"-g1", "-fno-pie", "-no-pie"});
  runnable.memory_factor *= 4;
  if (runnable.build == Build::coverage) {
    add({"-O1"});
  } else if (runnable.build == Build::checked) {
    add({"-O1", kChecks, "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS",
         "-ftrivial-auto-var-init=pattern"});
    runnable.environment = {"MALLOC_PERTURB_=165"};
  } else {
    add({"-O1", "-fsanitize=address", "-fno-omit-frame-pointer"});
    runnable.environment = {"ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0"};
  }
}

}  // namespace refute
