refute_test(languages refute_runner)
