unit_tests = ['files', 'json', 'numbers', 'power']
