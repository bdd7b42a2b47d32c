refute_test(report refute_report)
