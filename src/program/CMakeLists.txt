find_library(SECCOMP_LIBRARY seccomp REQUIRED)

set(runtime_binaries ${PROJECT_BINARY_DIR}/runtime)
add_subdirectory(${PROJECT_SOURCE_DIR}/runtime ${runtime_binaries})
refute_part(program USES base runtime LIBRARIES ${SECCOMP_LIBRARY})
add_dependencies(refute_program refute_warden refute_host)

set_source_files_properties(embedded.cpp PROPERTIES
  COMPILE_DEFINITIONS "REFUTE_WARDEN=\"$<TARGET_FILE:refute_warden>\";REFUTE_HOST=\"$<TARGET_FILE:refute_host>\""
  OBJECT_DEPENDS "${runtime_binaries}/refute_warden;${runtime_binaries}/librefute_host.so"
  SKIP_UNITY_BUILD_INCLUSION ON)
