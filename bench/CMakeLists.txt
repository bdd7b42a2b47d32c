# Nothing here is in the default build: `make bench` builds and runs it.
find_package(benchmark REQUIRED)
find_package(Python3 3.11 COMPONENTS Interpreter)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder} EXCLUDE_FROM_ALL)
endforeach()
