cmake_minimum_required(VERSION 3.22)
project(refute_parser_fuzzers LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(root ${PROJECT_SOURCE_DIR}/../../..)
add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined
  -fno-sanitize-recover=all)
add_link_options(-fsanitize=fuzzer,address,undefined)

find_package(fmt REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/shape/*.cpp)
add_library(sanitized_shape STATIC ${sources} ${root}/src/base/text.cpp)
set_target_properties(sanitized_shape PROPERTIES UNITY_BUILD ON)
target_include_directories(sanitized_shape PUBLIC ${root}/src ${root}/include)
target_link_libraries(sanitized_shape PUBLIC fmt::fmt xxhash ${CMAKE_DL_LIBS})

foreach(parser IN ITEMS shape input)
  add_executable(${parser}-parser ${parser}_parser.cpp)
  target_link_libraries(${parser}-parser PRIVATE sanitized_shape)
endforeach()
