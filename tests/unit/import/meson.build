unit_needs += [import_dep]
unit_needs += declare_dependency(
  compile_args: '-DTILED_FIXTURES="@0@"'.format(meson.current_source_dir() / 'tiled'),
)
unit_needs += declare_dependency(
  compile_args: '-DLDTK_FIXTURES="@0@"'.format(meson.current_source_dir() / 'ldtk'),
)
unit_tests = [
  'again',
  'aseprite',
  'ldtk',
  'tiled',
]
