unit_tests = ['bodies', 'controls', 'ground', 'joints', 'odd_scenes', 'presets', 'rows', 'sine', 'surfaces', 'tiles', 'touches']
