core_sources += files(
  'variables.c',
)
