unit_tests = ['bodies', 'controls', 'odd_scenes', 'rows', 'sine', 'surfaces', 'tiles']
