runtime_sources += files(
  'catalog.c',
  'events.c',
  'flow.c',
  'values.c',
  'variables.c',
)
