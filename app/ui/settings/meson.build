editor_sources += files(
  'action_row.c',
  'declaration_list.c',
  'declaration_row.c',
  'layer_list.c',
  'list_parts.c',
  'settings_dialog.c',
)
