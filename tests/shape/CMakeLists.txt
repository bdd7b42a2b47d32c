find_package(rapidcheck REQUIRED)
refute_test(shape refute_shape rapidcheck)
