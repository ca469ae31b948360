runtime_sources += files('buttons.c', 'content.c', 'hud.c', 'layout.c')
