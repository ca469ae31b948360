unit_tests = ['recording']
unit_shared = files('random_runs.c')
unit_needs += declare_dependency(
  compile_args: '-DPROJECTS="@0@"'.format(meson.project_source_root() / 'projects'),
)
