core_sources = []
subdir('base')
subdir('font')
subdir('properties')
subdir('graph')
subdir('project')

# Only the headers: compiled in, stb is one library less for an exported game to carry.
stb_headers = dependency('stb', include_type: 'system').partial_dependency(
  compile_args: true,
  includes: true,
)
stb_library = static_library('stb', 'base/stb.c', 'base/stb_font.c', 'base/stb_sound.c',
  include_directories: root_include,
  dependencies: stb_headers,
  # gcc would fuse sin() and cos() into sincos(), which MinGW links with a sincosf() beside ours.
  c_args: ['-w', '-fno-sanitize=undefined', '-fno-builtin-sin', '-fno-builtin-cos'] +
    cc.get_supported_arguments('-fno-sanitize=fuzzer-no-link'),
)

core_needs = [cc.find_library('m'), dependency('json-c', include_type: 'system'), stb_headers]
core_library = static_library('core', core_sources,
  c_args: step_args,
  include_directories: root_include,
  dependencies: core_needs,
  link_with: stb_library,
)
core_dep = declare_dependency(
  link_with: core_library,
  include_directories: root_include,
  dependencies: core_needs,
)
