// The library of this folder is preloaded into a plain process. It ends a program that reads a word
// or a number into something too small for it, which neither libc nor a sanitizer reports.
#pragma once

namespace refute::runtime {

/// Starts the last line of its stderr, which says what was misread.
constexpr const char* kMisreadMark = "misread: ";

}  // namespace refute::runtime
