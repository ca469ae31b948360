editor_sources += files(
  'application.c',
  'bottom_bar.c',
  'commands.c',
  'console.c',
  'editor.c',
  'editor_run.c',
  'editor_selection.c',
  'export_dialog.c',
  'folder_row.c',
  'game_keys.c',
  'help.c',
  'layer_list.c',
  'message_list.c',
  'new_project_dialog.c',
  'palette.c',
  'panels.c',
  'preferences.c',
  'problems.c',
  'run_bar.c',
  'scene_tabs.c',
  'settings_dialog.c',
  'split.c',
  'style.c',
  'welcome.c',
  'widgets.c',
  'window.c',
  'workspace.c',
)

editor_sources += gnome.compile_resources('shell_resources', 'shell.gresource.xml',
  c_name: 'sw_shell',
)

editor_sources += custom_target('icons',
  output: 'icon_resources.c',
  depfile: 'icon_resources.d',
  command: [
    find_program('embed_icons.py'),
    find_program('glib-compile-resources'),
    meson.current_source_dir() / 'icons',
    '@OUTPUT@',
    '@DEPFILE@',
  ],
)

# The object tree, the assets, and their menus and pickers.
editor_sources += files(
  'asset_actions.c',
  'asset_browser.c',
  'asset_drawing.c',
  'asset_grid.c',
  'object_actions.c',
  'object_drag.c',
  'object_icon.c',
  'object_menu.c',
  'object_row.c',
  'object_rows.c',
  'object_tree.c',
  'pane.c',
  'picker.c',
  'picture_cache.c',
  'search_words.c',
  'thumbnail.c',
)

editor_sources += gnome.compile_resources('side_pane_resources', 'side_panes.gresource.xml',
  c_name: 'sw_side_panes',
)
