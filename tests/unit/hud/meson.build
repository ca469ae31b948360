unit_tests = ['hud']
