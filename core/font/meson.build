core_sources += files(
  'font.c',
  'outline.c',
  'raster.c',
  'typeset.c',
  'validate.c',
)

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
# On the web every byte is downloaded before the game starts.
if host_machine.system() == 'emscripten'
  default_font = custom_target('slim_font',
    input: default_font,
    output: 'slim.ttf',
    command: [find_program('slim_font.py'), '@INPUT@', '@OUTPUT@'],
  )
endif
core_sources += custom_target('default_font',
  input: default_font,
  output: 'default_font.c',
  command: [find_program('embed_font.py'), '@INPUT@', '@OUTPUT@'],
)
