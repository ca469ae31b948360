unit_tests = ['camera', 'debug_view', 'renderer', 'sights', 'soft', 'text', 'tile_layers']
