if not get_option('player_only')
  runtime_sources += files(
    'edits.c',
    'keyframes.c',
    'marks.c',
    'recording.c',
    'seek.c',
    'tape.c',
  )
endif
