export_needs = [runtime_dep, dependency('libzip', version: '>= 1.6', include_type: 'system')]
export_library = static_library('export',
  'archive.c',
  'bundle.c',
  'export.c',
  'install.c',
  'kit.c',
  'libraries.c',
  'linux.c',
  'target.c',
  'used_files.c',
  runtime_fingerprint,
  c_args: '-DSW_INSTALLED_PLAYER_FOLDER="@0@"'.format('..' / player_install_dir),
  dependencies: export_needs,
)
export_dep = declare_dependency(link_with: export_library, dependencies: export_needs)
