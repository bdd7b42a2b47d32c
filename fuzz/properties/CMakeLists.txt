find_package(rapidcheck REQUIRED)

add_executable(refute-properties main.cpp laws.cpp)
target_link_libraries(refute-properties PRIVATE refute_problem rapidcheck)

if(BUILD_TESTING)
  function(add_property_test test workspace problem)
    add_test(NAME properties.${test} COMMAND refute-properties ${workspace} ${problem})
    set_tests_properties(properties.${test} PROPERTIES
      ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 300 ${ARGN})
  endfunction()

  file(GLOB references CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/naive/*)
  foreach(reference IN LISTS references)
    cmake_path(GET reference STEM name)
    add_property_test(${name} ${PROJECT_SOURCE_DIR} ${name})
  endforeach()

  set(faulty ${PROJECT_SOURCE_DIR}/tests/programs/properties)
  add_property_test(shrinks_a_mismatch ${faulty} wrong PASS_REGULAR_EXPRESSION "\n1\n-1\n")
  add_property_test(needs_comparisons ${faulty} stuck
    PASS_REGULAR_EXPRESSION "only 0 of 5 cases could be compared"
    ENVIRONMENT "RC_PARAMS=seed=1 max_success=5")
endif()
