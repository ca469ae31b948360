unit_tests = [
  'blocking', 'broad_phase', 'events', 'joins', 'move', 'queries', 'ray_record', 'sensing',
  'tile_laws', 'tiles',
]
