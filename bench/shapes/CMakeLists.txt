add_executable(shapes_bench EXCLUDE_FROM_ALL scaling.cpp)
target_link_libraries(shapes_bench PRIVATE refute_shape benchmark::benchmark_main)

add_executable(uniform-inputs EXCLUDE_FROM_ALL uniform_inputs.cpp)
target_link_libraries(uniform-inputs PRIVATE refute_problem)
