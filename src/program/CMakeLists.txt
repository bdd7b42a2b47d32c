find_library(SECCOMP_LIBRARY seccomp REQUIRED)

set(runtime_binaries ${PROJECT_BINARY_DIR}/runtime)
add_subdirectory(${PROJECT_SOURCE_DIR}/runtime ${runtime_binaries})
refute_part(program USES base runtime LIBRARIES ${SECCOMP_LIBRARY})
add_dependencies(refute_program refute_warden refute_host refute_misreads)

set(warden ${runtime_binaries}/refute_warden)
set(host ${runtime_binaries}/librefute_host.so)
set(misreads ${runtime_binaries}/librefute_misreads.so)
set_source_files_properties(embedded.cpp PROPERTIES
  COMPILE_DEFINITIONS "REFUTE_WARDEN=\"${warden}\";REFUTE_HOST=\"${host}\";REFUTE_MISREADS=\"${misreads}\""
  OBJECT_DEPENDS "${warden};${host};${misreads}"
  SKIP_UNITY_BUILD_INCLUSION ON)

# The Python and Java hosts are embedded as text, and built by the user's own toolchain.
set(rows "")
foreach(language IN ITEMS python java)
  file(GLOB files CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/runtime/${language}/*.py ${PROJECT_SOURCE_DIR}/runtime/${language}/*.java)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    string(APPEND rows "{Host::${language}, \"${name}\", R\"source(${text})source\"},\n")
  endforeach()
endforeach()
file(CONFIGURE OUTPUT host_sources.inc CONTENT "@rows@" @ONLY)
target_include_directories(refute_program PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
