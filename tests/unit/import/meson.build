unit_needs += [import_dep]
unit_tests = [
  'aseprite',
]
