unit_tests = ['follow', 'objects']
