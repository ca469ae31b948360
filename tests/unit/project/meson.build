unit_tests = ['check', 'edit', 'save']
