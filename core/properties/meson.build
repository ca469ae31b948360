core_sources += files(
  'collider_table.c',
  'file_kind.c',
  'layers.c',
  'object_types.c',
  'property.c',
  'property_data.c',
  'rigidbody_table.c',
)
