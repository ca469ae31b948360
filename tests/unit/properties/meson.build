unit_tests = ['contact', 'outline', 'ray', 'soft_shape', 'trace']
