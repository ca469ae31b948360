unit_tests = ['broad_phase', 'events', 'move', 'queries', 'ray_record']
