unit_tests = ['camera', 'debug_view', 'renderer', 'text', 'tile_layers']
