runtime_sources += files('mixer.c', 'sounds.c', 'stream.c')
