core_sources += files(
  'buffer.c',
  'data.c',
  'data_check.c',
  'easing.c',
  'error.c',
  'json_read.c',
  'json_scan.c',
  'json_write.c',
  'letter_case.c',
  'ledger.c',
  'memory.c',
  'number.c',
  'pack.c',
  'path.c',
  'power.c',
  'sort.c',
  'text.c',
  'trig.c',
  'unicode.c',
  'value.c',
  'walk.c',
  'wording.c',
)

if host_machine.system() == 'windows'
  core_sources += files('file_windows.c', 'wide_windows.c')
else
  core_sources += files('file_posix.c', 'folder_posix.c')
endif
