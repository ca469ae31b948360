unit_tests = ['manual']
unit_needs += [editor_dep, declare_dependency(
  link_whole: manual_library,
  compile_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
)]
