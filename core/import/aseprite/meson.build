import_sources += files(
  'aseprite.c',
  'blend.c',
  'flatten.c',
  'json_sheet.c',
  'parse.c',
  'timeline.c',
)
