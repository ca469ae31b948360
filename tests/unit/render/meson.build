unit_tests = ['renderer', 'tile_layers']
