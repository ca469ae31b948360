<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sw/style">
    <file>export.css</file>
    <file>shell.css</file>
  </gresource>
  <gresource prefix="/sw/ui">
    <file>bottom_bar.ui</file>
    <file>export_dialog.ui</file>
    <file>export_target_row.ui</file>
    <file>new_project_dialog.ui</file>
    <file>palette.ui</file>
    <file>run_bar.ui</file>
    <file>scene_tabs.ui</file>
    <file>timeline_page.ui</file>
    <file>welcome.ui</file>
    <file>workspace.ui</file>
  </gresource>
</gresources>
