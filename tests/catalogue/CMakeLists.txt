find_package(rapidcheck REQUIRED)
find_package(tomlplusplus REQUIRED)

refute_test(catalogue refute_problem rapidcheck tomlplusplus::tomlplusplus)
target_compile_definitions(catalogue_test PRIVATE CATALOGUE_ROOT="${PROJECT_SOURCE_DIR}")
