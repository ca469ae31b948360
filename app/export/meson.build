# From the program's folder, so that an installation works wherever it is moved.
installed_player_folder = run_command(
  find_program('python3'), '-c', 'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
  get_option('prefix') / player_install_dir, get_option('prefix') / get_option('bindir'),
  check: true,
).stdout().strip()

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
  'web.c',
  'windows.c',
  'windows_program.c',
  'windows_version.c',
  runtime_fingerprint,
  c_args: '-DSW_INSTALLED_PLAYER_FOLDER="@0@"'.format(installed_player_folder),
  dependencies: export_needs,
)
export_dep = declare_dependency(link_with: export_library, dependencies: export_needs)
