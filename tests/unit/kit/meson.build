unit_tests = ['adding', 'behaviors']
unit_needs += [kit_dep]
