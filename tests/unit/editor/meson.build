unit_needs += editor_dep
unit_tests = [
  'graph_tool',
  'object_rows',
  'select_tool',
  'typed_values',
]
