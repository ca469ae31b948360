runtime_sources += files(
  'draw_list.c',
  'joint_figure.c',
  'joint_overlay.c',
  'offscreen.c',
  'overlay.c',
  'pen.c',
  'quads.c',
  'renderer.c',
  'textures.c',
  'tile_layers.c',
  'tile_programs.c',
)
runtime_needs += dependency('epoxy', include_type: 'system')
