unit_tests = ['check', 'edit', 'graph_edits', 'save']
