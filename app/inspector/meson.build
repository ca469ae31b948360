editor_sources += files(
  'color_field.c',
  'field.c',
  'layers_field.c',
  'number_field.c',
  'picker_field.c',
  'sections.c',
  'switch_field.c',
  'text_field.c',
  'typed_values.c',
)

editor_sources += gnome.compile_resources('inspector_resources', 'inspector.gresource.xml',
  c_name: 'sw_inspector',
)
