unit_needs += editor_dep
unit_tests = [
  'object_rows',
  'typed_values',
]
