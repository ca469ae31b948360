unit_tests = ['font', 'hud']
