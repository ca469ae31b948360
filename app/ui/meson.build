subdir('assets')
subdir('drawer')
subdir('exporting')
subdir('objects')
subdir('settings')
subdir('shell')
subdir('state')
subdir('widgets')

editor_sources += gnome.compile_resources('shell_resources', 'shell.gresource.xml',
  c_name: 'sw_shell',
)

editor_sources += custom_target('icons',
  output: 'icon_resources.c',
  depfile: 'icon_resources.d',
  command: [
    embed_resources,
    'icons',
    meson.current_source_dir() / 'icons',
    '@OUTPUT@',
    '@DEPFILE@',
  ],
)
