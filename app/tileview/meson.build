editor_sources += files(
  'ink.c',
  'paint_commands.c',
  'paint_symbols.c',
  'paint_tool.c',
  'painter.c',
  'painter_actions.c',
  'sheet.c',
  'sheet_view.c',
  'sketch.c',
  'stamp.c',
  'terrain_list.c',
  'tile_palette.c',
)

editor_sources += gnome.compile_resources('tile_view_resources', 'tile_view.gresource.xml',
  c_name: 'sw_tile_view_style',
)
