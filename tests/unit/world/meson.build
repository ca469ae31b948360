unit_tests = ['follow', 'links', 'objects', 'pointer', 'smoothing', 'tilemaps']
