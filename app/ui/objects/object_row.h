/* One row of the object tree. */
#pragma once

#include "app/ui/objects/object_rows.h"

#define SW_TYPE_OBJECT_ROW (sw_object_row_get_type())
G_DECLARE_FINAL_TYPE(SwObjectRow, sw_object_row, SW, OBJECT_ROW, GtkBox)

GtkWidget *sw_object_row_new(SwObjectRows *rows);
SwObjectRow *sw_object_row_at(GtkWidget *list, double x, double y); /* NULL between rows. */
/* NULL while out of use. The row is behind, and looks as it did, until it is updated. */
void sw_object_row_assign(SwObjectRow *self, const char *reference);
bool sw_object_row_is_behind(SwObjectRow *self);
const char *sw_object_row_reference(SwObjectRow *self);
void sw_object_row_update(SwObjectRow *self);
/* Lets the name be typed over. Enter or leaving applies it, and Escape does not. */
void sw_object_row_rename(SwObjectRow *self);
bool sw_object_row_is_renaming(SwObjectRow *self);
