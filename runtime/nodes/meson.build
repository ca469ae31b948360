runtime_sources += files(
  'catalog.c',
  'collision.c',
  'events.c',
  'flow.c',
  'functions.c',
  'lists.c',
  'motion.c',
  'objects.c',
  'properties.c',
  'rays.c',
  'values.c',
  'variables.c',
)
