runtime_sources += files(
  'batch.c',
  'debug_panel.c',
  'debug_view.c',
  'draw_list.c',
  'glyph_atlas.c',
  'joint_figure.c',
  'joint_overlay.c',
  'joint_paint.c',
  'overlay.c',
  'particle_paint.c',
  'panel_paint.c',
  'pen.c',
  'picture_sights.c',
  'quads.c',
  'renderer.c',
  'shape_overlay.c',
  'soft_mesh.c',
  'soft_overlay.c',
  'soft_skins.c',
  'text_paint.c',
  'textures.c',
  'tile_layers.c',
  'tile_programs.c',
)
if not get_option('player_only')
  runtime_sources += files('offscreen.c')
endif
if host_machine.system() != 'emscripten'
  runtime_needs += dependency('epoxy', include_type: 'system')
endif
