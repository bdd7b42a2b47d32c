refute_test(base refute_base)
