add_executable(bench-shapes scaling.cpp)
target_link_libraries(bench-shapes PRIVATE refute_shape benchmark::benchmark_main)

add_executable(uniform-inputs uniform_inputs.cpp)
target_link_libraries(uniform-inputs PRIVATE refute_problem)
