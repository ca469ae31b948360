gnome = import('gnome')

# The command line, without the editor.
program_sources = []
program_needs = [runtime_dep]

# Each folder adds its files and its gnome.compile_resources(). Style sheets under /sw/style/ are
# all loaded.
editor_sources = []
editor_needs = [
  import_dep,
  player_dep,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  dependency('epoxy', include_type: 'system'),
  # Newer versions neither offer what these lack nor warn about what these still need.
  declare_dependency(compile_args: [
    '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  ]),
]

runtime_fingerprint = custom_target('fingerprint',
  output: 'fingerprint.c',
  depfile: 'fingerprint.d',
  command: [find_program('../tools/kits/fingerprint.py'), '@OUTPUT@', '@DEPFILE@'],
)

# From the program's folder, so that an installation works wherever it is moved.
installed_folders = {}
foreach name, folder : {'player': player_install_dir, 'locale': get_option('localedir')}
  installed_folders += {name: run_command(
    find_program('python3'), '-c', 'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
    get_option('prefix') / folder, get_option('prefix') / get_option('bindir'),
    check: true,
  ).stdout().strip()}
endforeach

embed_resources = [find_program('embed_resources.py'), find_program('glib-compile-resources')]

subdir('export')
subdir('kit')
subdir('cli')
subdir('ui')
subdir('help')
subdir('sceneview')
subdir('tileview')
subdir('inspector')
subdir('graphview')
subdir('textureview')

editor_library = static_library('editor', editor_sources,
  dependencies: editor_needs,
  c_pch: 'pch/editor_pch.h',
)
editor_dep = declare_dependency(link_with: editor_library, dependencies: editor_needs)

# Whole, because nothing refers to the objects that register the resources.
sparkwire = executable('sparkwire', 'main.c', program_sources,
  link_whole: [editor_library, manual_library],
  c_args: '-DSW_INSTALLED_LOCALE_FOLDER="@0@"'.format(installed_folders['locale']),
  dependencies: [program_needs, editor_needs],
  install: true,
)
