/* Small things that every part of the window needs. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

void sw_set_accessible_name(gpointer widget, const char *name);
void sw_set_css_class(gpointer widget, const char *name, bool is_set);
void sw_explain(GtkWidget *button, const char *explanation); /* A second line of its tooltip. */
/* A flat button with an icon alone; `name` is its accessible name and its tooltip, or NULL
 * if a command will be bound to it. */
GtkWidget *sw_icon_button_new(const char *icon, const char *name);
/* Aligned to the start, and cut with an ellipsis when it must be; its tooltip then has it all.
 * `css_class` may be NULL. */
GtkWidget *sw_short_label_new(const char *text, const char *css_class);
void sw_short_label_wrap(GtkWidget *label, int most_lines); /* Before it is cut. */
/* Aligned to the start, and wrapped to the width that its neighbours ask for. */
GtkWidget *sw_paragraph_new(const char *text, const char *css_class);
/* For a scrolled window. It follows the focus, and squeezes nothing, not even a scrolled list. */
GtkWidget *sw_scrolled_content_new(GtkWidget *child);
/* Where `widget` is in `ancestor`. */
GdkRectangle sw_widget_area_in(GtkWidget *widget, GtkWidget *ancestor);

/* Calls `callback(object)` on a signal of `source`, for as long as `object` lives. */
#define sw_follow(source, signal, callback, object)                                                \
    g_signal_connect_object(source, signal, G_CALLBACK(callback), object, G_CONNECT_SWAPPED)

/* Takes the focus out of a text field in the widget's window, which applies what was typed. */
void sw_end_typing(GtkWidget *widget);
/* Shows a modal window over that of `parent`. Escape closes it. */
void sw_present_dialog(gpointer dialog, GtkWidget *parent);
/* Takes a new popover, shows it at `at` (NULL: all of `anchor`), and frees it once it is closed. */
void sw_popover_show_once(GtkWidget *popover, GtkWidget *anchor, const GdkRectangle *at);
/* For a wrapping label in a column of a shown popover, which would cut off its last lines or what
 * is below it. Call it whenever the text has changed. */
void sw_popover_make_room(GtkWidget *label);
/* The same for a menu, which it takes. A place without a size is the pointer's. Open it when the
 * button is released: GTK loses track of a release that arrives while a popover takes its grab. */
void sw_menu_show_once(GMenu *menu, GtkWidget *anchor, const GdkRectangle *at);
/* In the desktop's file manager. */
void sw_show_folder(GtkWidget *parent, const char *folder);

/* The project's name, or its folder's when it has none. The caller's. */
char *sw_project_title(SwProject *project);
/* As people read it, with ~ for their home. The caller's. */
char *sw_folder_label(const char *folder);
/* "FILE:LINE: cause" as valid UTF-8, whatever the file's name. The caller's. */
char *sw_error_label(const SwError *err);
