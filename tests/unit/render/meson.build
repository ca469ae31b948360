unit_tests = ['camera', 'debug_view', 'renderer', 'soft', 'text', 'tile_layers']
