runtime_sources += files(
  'catalog.c',
  'collision.c',
  'events.c',
  'flow.c',
  'motion.c',
  'rays.c',
  'values.c',
  'variables.c',
)
