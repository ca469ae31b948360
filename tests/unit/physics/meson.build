unit_tests = [
  'bodies', 'controls', 'ground', 'joints', 'odd_scenes', 'one_way', 'pair_rules', 'piles',
  'presets', 'rows', 'sine', 'snapshots', 'soft_bodies', 'soft_contacts', 'soft_joints',
  'soft_stability', 'surfaces', 'tiles', 'touches', 'zones',
]
