unit_tests = ['export', 'used_files', 'web_page', 'windows_program']
unit_needs += [export_dep]
