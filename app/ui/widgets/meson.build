editor_sources += files(
  'choice_list.c',
  'commands.c',
  'folder_row.c',
  'laid_out.c',
  'name_popover.c',
  'pane.c',
  'picker.c',
  'search_words.c',
  'split.c',
  'text_splices.c',
  'widgets.c',
  'wrap_row.c',
)
