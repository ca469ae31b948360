runtime_sources += files(
  'broad_phase.c',
  'collisions.c',
  'events.c',
  'move.c',
  'obstacles.c',
  'pairs.c',
  'queries.c',
  'ray_record.c',
  'raycast.c',
  'trails.c',
)
