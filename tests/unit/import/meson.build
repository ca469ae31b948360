unit_needs += [import_dep]
unit_tests = [
  'again',
  'aseprite',
]
