find_library(SECCOMP_LIBRARY seccomp REQUIRED)

add_subdirectory(${PROJECT_SOURCE_DIR}/runtime ${PROJECT_BINARY_DIR}/runtime)
refute_part(program USES base runtime LIBRARIES ${SECCOMP_LIBRARY})

set_source_files_properties(embedded.cpp PROPERTIES
  COMPILE_DEFINITIONS "REFUTE_WARDEN=\"$<TARGET_FILE:refute_warden>\""
  OBJECT_DEPENDS refute_warden
  SKIP_UNITY_BUILD_INCLUSION ON)
