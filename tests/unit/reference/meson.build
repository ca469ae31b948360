unit_tests = ['reference']
unit_shared = reference_pages
unit_needs += declare_dependency(compile_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()))
