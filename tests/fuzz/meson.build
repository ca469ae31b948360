fuzz_sources = files('bundle.c', 'game_targets.c', 'import_target.c', 'project_target.c', 'targets.c')

# Only clang can link it, which ./dev fuzz sees to.
executable('fuzzer', 'fuzzer.c', fuzz_sources,
  dependencies: [runtime_dep, import_dep, cmocka],
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
