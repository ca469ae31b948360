unit_tests = ['debug_view', 'renderer', 'text', 'tile_layers']
