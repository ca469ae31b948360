/* Choosing a folder or a file with the desktop's picker, and a row where a folder can be typed. */
#pragma once

#include <adwaita.h>

typedef void SwFolderChosen(GtkWidget *owner, const char *folder);

/* `start` may be NULL. `chosen` is not called when the user cancels, or once `owner` is gone. */
void sw_choose_folder(GtkWidget *owner, const char *title, const char *start,
                      SwFolderChosen *chosen);

/* The same for a file to open, of a `kind` whose names match `pattern`. */
void sw_choose_file(GtkWidget *owner, const char *title, const char *kind, const char *pattern,
                    SwFolderChosen *chosen);

#define SW_TYPE_FOLDER_ROW (sw_folder_row_get_type())
G_DECLARE_FINAL_TYPE(SwFolderRow, sw_folder_row, SW, FOLDER_ROW, AdwEntryRow)

void sw_folder_row_set_folder(SwFolderRow *self, const char *folder);
/* Absolute; what is typed counts from the user's home. NULL when it is empty. The caller's. */
char *sw_folder_row_folder(SwFolderRow *self);
