editor_sources += files(
  'export_dialog.c',
  'export_files.c',
  'export_identity.c',
  'export_job.c',
  'export_target_row.c',
  'folder_server.c',
)
