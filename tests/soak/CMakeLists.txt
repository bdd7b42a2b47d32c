find_package(Python3 REQUIRED COMPONENTS Interpreter)

# soak_test(NAME argument...) runs the short form of NAME.py. `make soak` runs them all in full.
function(soak_test name)
  string(JOIN "_" title ${name} ${ARGN})
  add_test(NAME Soak.${title} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py ${ARGN})
  set_tests_properties(Soak.${title} PROPERTIES
    ENVIRONMENT REFUTE=$<TARGET_FILE:refute> SKIP_RETURN_CODE 77 TIMEOUT 300)
endfunction()

soak_test(cache 1)
soak_test(contestants 2 strings/)
soak_test(contestants 1 borders/right-terminator)
soak_test(contestants 1 knapsack/right-vla brute-masks.java)
soak_test(crowd 1)
soak_test(disks 1)
soak_test(flaky 1)
soak_test(kills 10)
soak_test(shapes 8)
soak_test(verdicts 1)
