unit_tests = ['bodies', 'odd_scenes', 'sine']
