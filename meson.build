project('sparkwire', 'c', 'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: [
    'buildtype=debugoptimized',
    'c_std=c11',
    'cpp_std=c++17',
    'warning_level=2',
  ],
)

cc = meson.get_compiler('c')

# Fused multiply-adds round differently from one machine to the next, and a run must repeat.
add_project_arguments(
  '-ffp-contract=off',
  '-D_GNU_SOURCE',
  '-DSW_VERSION="@0@"'.format(meson.project_version()),
  '-Wshadow',
  # Callbacks take what their caller dictates, and tables leave out what is zero.
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  language: ['c', 'cpp'],
)
add_project_arguments('-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla', language: 'c')

# gcc packs an SwVec2 that it has just stored as two doubles by loading both at once, and the
# processor stalls on that load. Loops and explicit vectors are not affected.
step_args = cc.get_id() == 'gcc' ? ['-fno-tree-slp-vectorize'] : []

root_include = include_directories('.')

subdir('core')
subdir('runtime')
if not get_option('player_only')
  subdir('core/import')
  subdir('app')
  subdir('data')
  subdir('po')
  subdir('tools/reference')
  subdir('tests')
endif
