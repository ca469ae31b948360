unit_tests = ['files', 'mixer', 'sounds']
unit_needs += declare_dependency(
  compile_args: '-DPROJECTS="@0@"'.format(meson.project_source_root() / 'projects'),
)
