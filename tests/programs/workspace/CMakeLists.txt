# A user's workspace, which .ci/install builds against an installed refute.
cmake_minimum_required(VERSION 3.22)
project(problems CXX)

find_package(refute REQUIRED)
enable_testing()
refute_add_workspace(.)

find_package(rapidcheck REQUIRED)
add_executable(own_property own_property.cpp)
target_link_libraries(own_property PRIVATE refute::shape rapidcheck)
add_test(NAME own_property COMMAND own_property)
