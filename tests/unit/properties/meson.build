unit_tests = ['contact', 'outline', 'ray', 'trace']
