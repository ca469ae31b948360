subdir('web')
if host_machine.system() == 'emscripten'
  subdir_done()
endif

player_needs = [runtime_dep, dependency('sdl2', version: '>= 2.0.22', include_type: 'system')]
player_library = static_library('player',
  'gamepads.c', 'play.c', 'player.c', 'speaker.c', 'window.c',
  dependencies: player_needs,
)
player_dep = declare_dependency(link_with: player_library, dependencies: player_needs)

# An export copies this program, and puts the libraries that a desktop may lack beside it.
player_install_dir = get_option('libexecdir') / 'sparkwire'
# Windows gives a program a quarter of Linux's 8 MB of stack, which the limits on nesting count on.
player_link_args = host_machine.system() == 'windows' ? ['-Wl,--stack,8388608'] : []
player_program = executable('sparkwire-player', 'main.c',
  link_args: player_link_args,
  win_subsystem: 'windows',
  dependencies: player_dep,
  build_rpath: '$ORIGIN/lib',
  install_rpath: '$ORIGIN/lib',
  install: true,
  install_dir: player_install_dir,
)
