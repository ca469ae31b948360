unit_programs = []
# There are over a hundred programs, and most take longer to build than to run.
unit_options = ['werror=false', 'optimization=0']
quick_linker = cc.get_supported_link_arguments('-fuse-ld=lld')
unit_environment = {
  'LSAN_OPTIONS': 'suppressions="@0@/foreign_leaks.txt"'.format(meson.current_source_dir()),
}

# Each folder lists its test programs by the names of their files, and adds what they share.
unit_folders = [
  'base', 'properties', 'graph', 'project', 'world', 'collision', 'physics', 'export', 'render',
  'hud', 'audio', 'reference', 'editor', 'help', 'kit', 'fuzz', 'import', 'rewind',
]
foreach folder : unit_folders
  unit_tests = []
  unit_shared = []
  unit_needs = [runtime_dep]
  subdir(folder)
  shared = []
  if unit_shared.length() > 0
    shared = static_library(folder + '_shared', unit_shared,
      dependencies: [unit_needs, cmocka],
      build_by_default: false,
      override_options: unit_options,
    )
  endif
  foreach name : unit_tests
    program = executable(folder + '_' + name, folder / name + '_test.c',
      link_with: shared,
      link_args: quick_linker,
      dependencies: [unit_needs, cmocka],
      build_by_default: false,
      override_options: unit_options,
    )
    unit_programs += program
    test(folder + '/' + name, program, suite: 'unit', timeout: 120, env: unit_environment)
  endforeach
endforeach

alias_target('unit-tests', unit_programs)
