refute_test(runner refute_runner)
