<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sw/style">
    <file>export.css</file>
    <file>shell.css</file>
    <file>side_panes.css</file>
  </gresource>
  <gresource prefix="/sw/ui">
    <file alias="bottom_bar.ui">drawer/bottom_bar.ui</file>
    <file alias="export_dialog.ui">exporting/export_dialog.ui</file>
    <file alias="export_target_row.ui">exporting/export_target_row.ui</file>
    <file alias="new_project_dialog.ui">shell/new_project_dialog.ui</file>
    <file alias="palette.ui">shell/palette.ui</file>
    <file alias="run_bar.ui">shell/run_bar.ui</file>
    <file alias="scene_tabs.ui">shell/scene_tabs.ui</file>
    <file alias="timeline_page.ui">drawer/timeline_page.ui</file>
    <file alias="welcome.ui">shell/welcome.ui</file>
    <file alias="workspace.ui">shell/workspace.ui</file>
  </gresource>
</gresources>
