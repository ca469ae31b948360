unit_tests = ['bodies', 'controls', 'ground', 'joints', 'odd_scenes', 'presets', 'rows', 'sine', 'soft_joints', 'surfaces', 'tiles', 'touches']
