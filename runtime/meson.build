runtime_sources = []
runtime_needs = [core_dep]
if host_machine.system() != 'emscripten'
  runtime_needs += dependency('threads').partial_dependency(link_args: true)
endif
subdir('world')
subdir('collision')
subdir('physics')
subdir('motion')
subdir('hud')
subdir('audio')
subdir('nodes')
subdir('render')
subdir('rewind')
# The rest of player/ needs SDL, which the library does without.
runtime_sources += files(
  'player/devices.c',
  'player/options.c',
  'player/playback.c',
  'player/recorder.c',
  'player/save_file.c',
  'player/simulate.c',
  'player/test_run.c',
)
runtime_sources += files(
  host_machine.system() == 'windows' ? 'player/system_windows.c' : 'player/system_posix.c',
)

runtime_library = static_library('runtime', runtime_sources,
  c_args: step_args,
  dependencies: runtime_needs,
  cpp_pch: 'physics/box2d/pch/engine_pch.hpp',
)
runtime_dep = declare_dependency(link_with: runtime_library, dependencies: runtime_needs)

subdir('player')
