# Nothing here is in the default build: `make bench` builds and runs it.
find_package(benchmark REQUIRED)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

add_custom_target(benchmarks)
add_dependencies(benchmarks refute refute-bench languages_bench shapes_bench uniform-inputs)
