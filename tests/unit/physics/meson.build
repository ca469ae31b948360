unit_tests = ['bodies', 'odd_scenes', 'rows', 'sine', 'tiles']
