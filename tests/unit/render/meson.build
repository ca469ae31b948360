unit_tests = ['renderer']
