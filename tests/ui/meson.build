# The editor tests themselves are Python; README.md says how to run them.
gtk_on_x11 = [
  dependency('gtk4-x11', include_type: 'system', required: get_option('tests'), disabler: true),
  dependency('x11', include_type: 'system', required: get_option('tests'), disabler: true),
  # GTK 4.18 deprecates all that it offers for X11, and has nothing in its place.
  declare_dependency(compile_args: '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8'),
]
probe = shared_module('probe', 'probe.c', 'probe_commands.c', 'probe_describe.c', 'probe_pad.c',
  include_directories: root_include,
  dependencies: [gtk_on_x11, dependency('sdl2', include_type: 'system')],
  override_options: ['werror=false'],
)
executable('drag_source', 'drag_source.c',
  dependencies: gtk_on_x11,
  override_options: ['werror=false'],
)
cage = shared_module('cage', 'cage.c', dependencies: gtk_on_x11, override_options: ['werror=false'])
alias_target('monkey-editor', sparkwire, probe, cage)
shared_module('sudden_death', 'sudden_death.c', override_options: ['werror=false'])
shared_module('hasty_mouse', 'hasty_mouse.c', override_options: ['werror=false'])
