unit_tests = [
  'asking', 'asking_laws', 'blocking', 'broad_phase', 'character_laws', 'character_riding',
  'characters', 'events', 'joins', 'move', 'queries', 'ray_record', 'sensing', 'soft',
  'tile_laws', 'tiles',
]
