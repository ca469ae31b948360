# Measurements for `./dev bench`. They are no tests: nothing here passes or fails.
executable('graph_view_bench', 'graph_view_bench.c', program_sources,
  link_whole: editor_library,
  dependencies: [program_needs, editor_needs],
  build_by_default: false,
)
executable('tilemap_bench', 'tilemap_bench.c',
  dependencies: runtime_dep,
  build_by_default: false,
)
executable('soft_bench', 'soft_bench.c',
  dependencies: runtime_dep,
  build_by_default: false,
)
executable('rewind_bench', 'rewind_bench.c',
  c_args: '-DPROJECTS="@0@"'.format(meson.project_source_root() / 'projects'),
  dependencies: runtime_dep,
  build_by_default: false,
)
