editor_sources += files(
  'collider_corners.c',
  'collision_symbols.c',
  'corner_tool.c',
  'icon_sheet.c',
  'one_way_side.c',
  'picking.c',
  'placing.c',
  'scene_bars.c',
  'scene_corners.c',
  'scene_drawing.c',
  'scene_drops.c',
  'scene_input.c',
  'scene_view.c',
  'select_tool.c',
  'stage.c',
  'symbols.c',
  'transform_drag.c',
)

editor_sources += gnome.compile_resources('scene_view_resources', 'scene_view.gresource.xml',
  c_name: 'sw_scene_view_style',
)
