player_needs = [runtime_dep, dependency('sdl2', version: '>= 2.0.22', include_type: 'system')]
player_library = static_library('player',
  'gamepads.c', 'play.c', 'player.c', 'speaker.c', 'window.c',
  dependencies: player_needs,
)
player_dep = declare_dependency(link_with: player_library, dependencies: player_needs)

# An export copies this program, and puts the libraries that a desktop may lack beside it.
player_install_dir = get_option('libexecdir') / 'sparkwire'
player_program = executable('sparkwire-player', 'main.c',
  dependencies: player_dep,
  build_rpath: '$ORIGIN/lib',
  install_rpath: '$ORIGIN/lib',
  install: true,
  install_dir: player_install_dir,
)
