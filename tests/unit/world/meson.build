unit_tests = ['objects']
