program_sources += files('cli.c', 'commands.c')
