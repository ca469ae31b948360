import_needs = [
  core_dep,
  dependency('expat', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
  dependency('libzstd', include_type: 'system'),
]
import_sources = files(
  'apply.c',
  'claims.c',
  'classes.c',
  'draft.c',
  'homes.c',
  'import.c',
  'inflate.c',
  'leftovers.c',
  'merge.c',
  'merge_objects.c',
  'neighbours.c',
  'objects.c',
  'pictures.c',
  'proof.c',
  'record_sources.c',
  'source_paths.c',
  'source_paths_posix.c',
  'source_values.c',
  'tile_stack.c',
  'tilemap_data.c',
)
subdir('aseprite')
subdir('ldtk')

subdir('tiled')

import_library = static_library('import', import_sources, dependencies: import_needs)
import_dep = declare_dependency(link_with: import_library, dependencies: import_needs)
