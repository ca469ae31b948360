unit_tests = ['follow', 'input', 'links', 'objects', 'pointer', 'smoothing', 'tilemaps']
unit_needs += player_dep
