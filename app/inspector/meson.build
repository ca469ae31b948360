editor_sources += files(
  'asset_card.c',
  'color_field.c',
  'field.c',
  'file_page.c',
  'inspector.c',
  'layers_field.c',
  'list_field.c',
  'number_field.c',
  'object_field.c',
  'object_page.c',
  'picker_field.c',
  'play_bar.c',
  'sections.c',
  'subject.c',
  'subject_rows.c',
  'switch_field.c',
  'text_field.c',
  'typed_values.c',
)

editor_sources += gnome.compile_resources('inspector_resources', 'inspector.gresource.xml',
  c_name: 'sw_inspector',
)
