find_library(XXHASH_LIBRARY xxhash REQUIRED)

refute_part(base LIBRARIES ${XXHASH_LIBRARY})
target_link_libraries(refute_base PUBLIC fmt::fmt Threads::Threads)
set_source_files_properties(folders.cpp PROPERTIES
  COMPILE_DEFINITIONS REFUTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  SKIP_UNITY_BUILD_INCLUSION ON)
