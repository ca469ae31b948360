/* The rows of the object tree, as a flat list of GtkStringObjects with the objects' references. It
 * lists the editor's world, and so the live objects during a run; otherwise also what overrides
 * have removed. Its selection is the editor's. Needs no display. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_OBJECT_ROWS (sw_object_rows_get_type())
G_DECLARE_FINAL_TYPE(SwObjectRows, sw_object_rows, SW, OBJECT_ROWS, GObject)

SwObjectRows *sw_object_rows_new(SwEditor *editor);
SwEditor *sw_object_rows_editor(SwObjectRows *self);

/* Lists the objects again, and reports only the stretches of rows that differ. */
void sw_object_rows_refresh(SwObjectRows *self);
/* The same after no other change than that the object `id` of the scene, with all under it, was
 * inserted or removed. It spares a walk of the scene where it can. */
void sw_object_rows_refresh_one(SwObjectRows *self, const char *id);
/* Keeps the objects whose names are found, and those above them. "" ends the search. */
void sw_object_rows_search(SwObjectRows *self, const char *search);
bool sw_object_rows_is_searching(SwObjectRows *self);

const char *sw_object_rows_reference(SwObjectRows *self, guint row); /* NULL past the last. */
/* Whether it is a row for what an override has removed, which has no object. */
bool sw_object_rows_is_removed(SwObjectRows *self, const char *reference);
/* The rows directly under it, shown or not. */
int sw_object_rows_child_count(SwObjectRows *self, const SwObject *object);
/* A placed prefab, what a run has made and the objects of an imported layer begin closed, and all
 * else open. */
bool sw_object_rows_is_open(SwObjectRows *self, const SwObject *object);
void sw_object_rows_set_open(SwObjectRows *self, const SwObject *object, bool is_open);
/* Opens all above it and returns its row; GTK_INVALID_LIST_POSITION while a search hides it. */
guint sw_object_rows_reveal(SwObjectRows *self, const SwObject *object);
/* Whether the selection that the editor is announcing was made in this list. */
bool sw_object_rows_is_selecting(SwObjectRows *self);

typedef enum { SW_DROP_BEFORE, SW_DROP_INTO, SW_DROP_AFTER } SwDropSide;

/* Its references are good until the next edit or step. */
typedef struct {
    SwDropSide side;
    const char *parent; /* NULL where nothing can land. */
    const char *before; /* NULL for the end. */
} SwDropPlace;

/* Where something lands that is dropped on an object's row, at `height` from 0 (top) to 1. A NULL
 * `reference` is the space below the rows. */
SwDropPlace sw_object_rows_drop_place(SwObjectRows *self, const char *reference, double height);
