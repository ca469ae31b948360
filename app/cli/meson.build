program_sources += files('cli.c', 'commands.c', 'export_command.c', 'import_command.c',
  'outline_command.c', 'test_command.c')
program_needs += [export_dep, import_dep, player_dep]
