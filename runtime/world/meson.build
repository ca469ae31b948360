runtime_sources += files(
  'behaviors.c',
  'behaviors_placements.c',
  'behaviors_variables.c',
  'clock.c',
  'debugger.c',
  'debugger_record.c',
  'follow.c',
  'input.c',
  'instantiate.c',
  'names.c',
  'objects.c',
  'world.c',
)
