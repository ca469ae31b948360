unit_tests = ['follow', 'links', 'objects', 'tilemaps']
