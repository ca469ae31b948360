import_sources += files(
  'entities.c',
  'fields.c',
  'int_grid.c',
  'levels.c',
  'looks.c',
  'read.c',
  'tile_layers.c',
  'tilesets.c',
  'types.c',
  'values.c',
)
