unit_tests = ['follow', 'objects', 'tilemaps']
