import_sources += files(
  'collection.c',
  'fields.c',
  'map.c',
  'objects.c',
  'properties.c',
  'shapes.c',
  'templates.c',
  'tile_data.c',
  'tile_layer.c',
  'tileset.c',
  'wang.c',
  'xml.c',
)
