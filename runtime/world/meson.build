runtime_sources += files(
  'clock.c',
  'follow.c',
  'input.c',
  'instantiate.c',
  'names.c',
  'objects.c',
  'world.c',
)
