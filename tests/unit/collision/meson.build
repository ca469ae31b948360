unit_tests = ['blocking', 'broad_phase', 'events', 'move', 'queries', 'ray_record', 'sensing']
