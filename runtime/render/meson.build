runtime_sources += files(
  'batch.c',
  'debug_panel.c',
  'debug_view.c',
  'draw_list.c',
  'font.c',
  'glyph_atlas.c',
  'joint_figure.c',
  'joint_overlay.c',
  'offscreen.c',
  'overlay.c',
  'particle_paint.c',
  'pen.c',
  'quads.c',
  'renderer.c',
  'shape_overlay.c',
  'textures.c',
  'tile_layers.c',
  'tile_programs.c',
)
runtime_needs += dependency('epoxy', include_type: 'system')

# Where Debian, Fedora and Arch keep it.
default_font = get_option('default_font')
foreach folder : ['truetype/dejavu', 'dejavu-sans-fonts', 'dejavu', 'TTF']
  candidate = '/usr/share/fonts' / folder / 'DejaVuSans.ttf'
  if default_font == '' and import('fs').is_file(candidate)
    default_font = candidate
  endif
endforeach
if default_font == ''
  error('DejaVuSans.ttf is missing: install fonts-dejavu-core, or name it with -Ddefault_font')
endif
runtime_sources += custom_target('default_font',
  input: default_font,
  output: 'default_font.c',
  command: [find_program('embed_font.py'), '@INPUT@', '@OUTPUT@'],
)
