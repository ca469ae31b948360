executable('list_names', 'list_names.c',
  dependencies: runtime_dep,
  override_options: ['werror=false', 'optimization=0'],
)
