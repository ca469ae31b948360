unit_tests = [
  'asking', 'asking_laws', 'blocking', 'broad_phase', 'events', 'joins', 'move', 'queries', 'ray_record', 'sensing',
  'tile_laws', 'tiles',
]
