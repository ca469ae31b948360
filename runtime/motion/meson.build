runtime_sources += files(
  'animations.c',
  'clips.c',
  'emitters.c',
  'followers.c',
  'particles.c',
  'path_line.c',
  'tweens.c',
)
