unit_tests = ['export', 'used_files']
unit_needs += [export_dep]
