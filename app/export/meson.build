export_library = static_library('export', 'bundle.c', 'export.c', 'libraries.c',
  runtime_fingerprint,
  c_args: '-DSW_INSTALLED_PLAYER_FOLDER="@0@"'.format('..' / player_install_dir),
  dependencies: runtime_dep,
)
export_dep = declare_dependency(link_with: export_library, dependencies: runtime_dep)
