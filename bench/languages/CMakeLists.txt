find_package(benchmark REQUIRED)

add_executable(languages_bench EXCLUDE_FROM_ALL hosts_bench.cpp)
target_link_libraries(languages_bench PRIVATE refute_runner benchmark::benchmark_main)
