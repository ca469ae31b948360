# Measurements for `./dev bench`. They are no tests: no time makes one fail.
bench_dep = declare_dependency(
  link_with: static_library('bench', 'figures.c', 'large_scene.c', 'loads.c',
    dependencies: core_dep,
    build_by_default: false,
  ),
  compile_args: '-DPROJECTS="@0@"'.format(meson.project_source_root() / 'projects'),
)

# Each is NAME_bench.c.
runtime_benches = [
  'growth',
  'rewind',
  'soft',
  'sprites',
  'step',
  'still',
  'tilemap',
]
editor_benches = [
  'editor',
  'graph_view',
  'play',
]

foreach name : runtime_benches
  executable(name + '_bench', name + '_bench.c',
    dependencies: [bench_dep, runtime_dep],
    build_by_default: false,
  )
endforeach
foreach name : editor_benches
  executable(name + '_bench', name + '_bench.c', program_sources,
    link_whole: editor_library,
    dependencies: [bench_dep, program_needs, editor_needs],
    build_by_default: false,
  )
endforeach
