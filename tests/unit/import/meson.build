unit_needs += [import_dep]
unit_needs += declare_dependency(
  compile_args: '-DTILED_FIXTURES="@0@"'.format(meson.current_source_dir() / 'tiled'),
)
unit_tests = [
  'again',
  'aseprite',
  'tiled',
]
