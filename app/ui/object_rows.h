/* The rows of the object tree, as a flat list of GtkStringObjects with the objects' ids. Its
 * selection is the editor's. Needs no display. */
#pragma once

#include "app/ui/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_OBJECT_ROWS (sw_object_rows_get_type())
G_DECLARE_FINAL_TYPE(SwObjectRows, sw_object_rows, SW, OBJECT_ROWS, GObject)

SwObjectRows *sw_object_rows_new(SwEditor *editor);
SwEditor *sw_object_rows_editor(SwObjectRows *self);

/* Lists the scene again, and reports only the stretch of rows that differs. */
void sw_object_rows_refresh(SwObjectRows *self);
/* Keeps the objects whose names are found, and those above them. "" ends the search. */
void sw_object_rows_search(SwObjectRows *self, const char *search);
bool sw_object_rows_is_searching(SwObjectRows *self);

SwItem *sw_object_rows_item(SwObjectRows *self, guint row); /* NULL when it is gone. */
bool sw_object_rows_is_open(SwObjectRows *self, const SwItem *item);
void sw_object_rows_set_open(SwObjectRows *self, const SwItem *item, bool is_open);
/* Opens all above it and returns its row; GTK_INVALID_LIST_POSITION while a search hides it. */
guint sw_object_rows_reveal(SwObjectRows *self, const SwItem *item);
/* Whether the selection that the editor is announcing was made in this list. */
bool sw_object_rows_is_selecting(SwObjectRows *self);

typedef enum { SW_DROP_BEFORE, SW_DROP_INTO, SW_DROP_AFTER } SwDropSide;

typedef struct {
    SwDropSide side;
    SwItem *parent;
    const SwItem *before; /* NULL for the end. */
} SwDropPlace;

/* Where something lands that is dropped on `item`'s row, at `height` from 0 (top) to 1. A NULL
 * `item` is the space below the rows. */
SwDropPlace sw_object_rows_drop_place(SwObjectRows *self, SwItem *item, double height);
