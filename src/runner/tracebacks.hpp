#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runner/diagnosis.hpp"

namespace refute {

/// The uncaught exception or panic that Python, a JVM, Rust or Go wrote to stderr, if any.
/// `file_name` is that of the program's source.
std::optional<Diagnosis> read_traceback(std::string_view errors, const std::string& file_name);

}  // namespace refute
