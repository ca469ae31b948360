unit_tests = ['export', 'used_files', 'web_page']
unit_needs += [export_dep]
