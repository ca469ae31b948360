core_sources += files(
  'keys.c',
)
