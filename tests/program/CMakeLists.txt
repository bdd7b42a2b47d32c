refute_test(program refute_runner)
