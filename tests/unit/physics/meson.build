unit_tests = ['bodies', 'controls', 'ground', 'joints', 'odd_scenes', 'rows', 'sine', 'surfaces', 'tiles', 'touches']
