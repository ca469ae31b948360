/* Dragging in the object tree: rows to reorder or reparent them, and assets to place them. */
#pragma once

#include "app/ui/objects/object_rows.h"

/* `list` is the GtkListView of `rows`, with an SwObjectRow for each. */
void sw_object_drag_install(GtkWidget *list, SwObjectRows *rows);
/* A drag from the tree holds its SwObjectRows. This is the object by whose row it began. */
const char *sw_object_drag_reference(const GValue *dragged);
