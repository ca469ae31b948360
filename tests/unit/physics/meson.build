unit_tests = ['bodies', 'controls', 'joints', 'odd_scenes', 'rows', 'sine', 'surfaces', 'tiles', 'touches']
