editor_needs += dependency('md4c', include_type: 'system')

editor_sources += files(
  'block_widget.c',
  'context_help.c',
  'manual.c',
  'manual_window.c',
  'page.c',
  'page_view.c',
  'topics.c',
)
editor_sources += gnome.compile_resources('help_resources', 'help.gresource.xml',
  c_name: 'sw_help',
)

# A library of its own, so that an edit of a page relinks only the programs that show it.
manual_library = static_library('manual',
  custom_target('manual',
    output: 'manual_resources.c',
    depfile: 'manual_resources.d',
    command: [embed_resources, 'manual', meson.project_source_root(), '@OUTPUT@', '@DEPFILE@'],
  ),
  dependencies: dependency('gio-2.0', include_type: 'system'),
)
