#include "runner/inspection.hpp"

#include "base/text.hpp"
#include "program/descriptors.hpp"
#include "program/embedded.hpp"
#include "runner/child.hpp"
#include "runtime/misreads/protocol.hpp"

namespace refute {
namespace {

std::string errors_under(int library, const Runnable& runnable, std::string_view input,
                         const Limits& limits) {
  const Descriptor in = sealed_file(input);
  Launch launch = launch_of(runnable, limits);
  launch.descriptors = {in.get()};
  launch.preload = library;
  return Child(launch, limits).wait().errors;
}

}  // namespace

std::optional<std::string> misread_in(const Runnable& runnable, std::string_view input,
                                      const Limits& limits) {
  constexpr std::string_view kMark = runtime::kMisreadMark;
  const std::string errors = errors_under(misreads_library_file(), runnable, input, limits);
  const std::vector<std::string_view> lines = lines_of(errors);
  if (lines.empty() || !lines.back().starts_with(kMark)) return std::nullopt;
  return std::string(lines.back().substr(kMark.size()));
}

bool overflows_its_stack(const Runnable& runnable, std::string_view input, const Limits& limits) {
  return contains(errors_under(host_library_file(), runnable, input, limits), "\nstack-overflow\n");
}

}  // namespace refute
