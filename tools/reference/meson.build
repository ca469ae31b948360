reference_pages = files('pages.c')
executable('write-reference', 'main.c', reference_pages,
  dependencies: runtime_dep,
  build_by_default: false,
)
