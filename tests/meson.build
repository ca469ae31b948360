cmocka = dependency('cmocka', include_type: 'system', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

subdir('fuzz')
subdir('unit')
subdir('frozen')
subdir('ui')
subdir('bench')
