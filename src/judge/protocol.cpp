#include "judge/protocol.hpp"

namespace refute {

std::optional<Protocol> protocol_named(std::string_view name) {
  if (name == "testlib") return Protocol::testlib;
  if (name == "kattis") return Protocol::kattis;
  return std::nullopt;
}

}  // namespace refute
