refute_test(judge refute_judge)
