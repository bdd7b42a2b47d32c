refute_test(profile refute_report)
target_compile_definitions(profile_test PRIVATE
  REFUTE_TEST_PROGRAMS="${PROJECT_SOURCE_DIR}/tests/programs/profile")
