unit_tests = ['bodies', 'controls', 'ground', 'joints', 'odd_scenes', 'presets', 'rows', 'sine', 'soft_bodies', 'soft_stability', 'soft_contacts', 'soft_joints', 'surfaces', 'tiles', 'touches']
