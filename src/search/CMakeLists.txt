# libFuzzer without its main links into a g++ build. Any clang's copy will do.
file(GLOB clang_library_folders /usr/lib/llvm-*/lib/clang/*/lib/linux /usr/lib/clang/*/lib/linux)
list(SORT clang_library_folders COMPARE NATURAL ORDER DESCENDING)
find_library(LIBFUZZER_LIBRARY clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}
  PATHS ${clang_library_folders} REQUIRED)

refute_part(search USES problem LIBRARIES ${LIBFUZZER_LIBRARY})
