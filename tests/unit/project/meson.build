unit_tests = [
  'check',
  'collider_edits',
  'declaration_edits',
  'edit',
  'graph_edits',
  'layer_edits',
  'object_clip',
  'overrides',
  'prefab_edits',
  'random_edits', 'save',
  'terrain_solver',
  'texture',
]
