unit_tests = ['findings']
unit_shared = fuzz_sources
unit_needs += [
  import_dep,
  declare_dependency(compile_args: '-DFINDINGS="@0@/tests/fuzz/findings"'.format(meson.project_source_root())),
]
