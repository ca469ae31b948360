unit_tests = ['containers', 'files', 'json', 'numbers', 'power']
