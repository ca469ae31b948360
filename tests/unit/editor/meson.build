unit_needs += editor_dep
unit_tests = [
  'arrange',
  'collider_symbols',
  'corner_tool',
  'debugging',
  'folder_server',
  'graph_canvas',
  'graph_tool',
  'grip_tool',
  'object_rows',
  'paint_tool',
  'select_tool',
  'sheets',
  'soft_tool',
  'texture_tool',
  'typed_values',
  'why',
]
