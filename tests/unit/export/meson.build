unit_tests = ['export']
unit_needs += [export_dep]
