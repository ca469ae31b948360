/* Objects to and from the system's clipboard, as JSON text. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* How far objects whose middle was at `centre` must move to land where the panel wants them. */
typedef SwVec2 SwPasteOffset(GtkWidget *panel, SwVec2 centre);

void sw_object_clipboard_copy(GtkWidget *panel, SwEditor *editor, bool is_cut);
/* Once the text has arrived. Without `offset` they land where they were. */
void sw_object_clipboard_paste(GtkWidget *panel, SwEditor *editor, SwPasteOffset *offset);
