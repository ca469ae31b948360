built_in_projects = custom_target('built_in_projects',
  output: ['built_in_files.c', 'built_in_files.bin'],
  depfile: 'built_in_files.d',
  command: [
    find_program('embed_projects.py'), '@OUTPUT0@', '@OUTPUT1@', '@DEPFILE@',
    meson.project_source_root() / 'projects', 'behaviors', 'platformer', 'top-down', 'workshop',
  ],
)
kit_library = static_library('kit',
  'built_in.c', 'ready_behaviors.c', 'ready_edits.c', 'templates.c', built_in_projects[0],
  dependencies: runtime_dep,
)
kit_dep = declare_dependency(link_with: kit_library, dependencies: runtime_dep)
program_needs += kit_dep
editor_needs += kit_dep
