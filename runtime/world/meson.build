runtime_sources += files(
  'clock.c',
)
