/* What the canvases read from the pointer and the keys in the same way. */
#pragma once

#include "core/base/vector.h"

#include <gtk/gtk.h>

/* The press that the next one may make a double click, since a drag gesture counts no clicks. */
typedef struct {
    SwVec2 place;
    guint32 time; /* Milliseconds; 0 without such a press. */
} SwFirstPress;

/* For each press that `controller` is handling. It keeps `first` up to date. */
bool sw_is_second_press(SwFirstPress *first, GtkEventController *controller, SwVec2 place);
SwVec2 sw_drag_place(GtkGestureDrag *drag, double dx, double dy);
SwVec2 sw_arrow_way(guint key); /* Zero for any other key. */
bool sw_key_opens_menu(guint key, GdkModifierType held);
/* By its CSS name; NULL is the usual one. Cheap while it stays the same. */
void sw_show_cursor(GtkWidget *widget, const char *name);

/* Each has its signal's own arguments, but `leave`, `cancel` and `focus_left` get only `user`. */
typedef struct {
    GCallback motion, leave;
    GCallback drag_begin, drag_update, drag_end, cancel; /* With any button. */
    GCallback scroll, key_pressed, key_released, focus_left;
} SwCanvasHandlers;

void sw_canvas_listen(GtkWidget *canvas, const SwCanvasHandlers *handlers, gpointer user);
