refute_test(problem refute_problem)
