unit_tests = ['check', 'collider_edits', 'edit', 'graph_edits', 'layer_edits', 'overrides', 'save']
