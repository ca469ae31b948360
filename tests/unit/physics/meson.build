unit_tests = ['bodies', 'controls', 'ground', 'joints', 'odd_scenes', 'presets', 'rows', 'sine', 'soft_contacts', 'soft_joints', 'surfaces', 'tiles', 'touches']
