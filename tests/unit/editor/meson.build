unit_needs += editor_dep
unit_tests = [
  'object_rows',
  'select_tool',
  'typed_values',
]
