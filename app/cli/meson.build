program_sources += files('cli.c', 'commands.c')
program_needs += [export_dep, player_dep]
