/* The small parts that the side panes are made of. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Makes `pane` a column in the side panes' style. */
void sw_pane_init(GtkBox *pane, const char *css_class);
/* Connects a signal to a handler that takes `pane` first, for as long as `pane` lives. */
void sw_pane_follow(gpointer pane, gpointer source, const char *signal, GCallback handler);
/* Scrolls `content` in the room that is left, with `hint` above its middle. */
GtkWidget *sw_pane_body_new(GtkWidget *content, GtkWidget *hint);
/* A row with the title, to which buttons are appended. */
GtkWidget *sw_pane_heading_new(const char *title);
/* Appends a button for a command that is installed on `pane`, and returns it. */
GtkWidget *sw_pane_add_command(GtkWidget *heading, GtkWidget *pane, const char *action,
                               const char *icon);
/* A flat button with an icon. `name` is its tooltip and accessible name; NULL if a command is
 * bound to it. */
GtkWidget *sw_pane_button_new(const char *icon, const char *name);
/* Plain text at the start of its space, shortened with an ellipsis. `css_class` may be NULL. */
GtkWidget *sw_pane_label_new(const char *text, const char *css_class);
GtkWidget *sw_pane_search_new(const char *name);
/* A search field that is hidden until it is toggled. Escape hides it, and Down or Enter go on to
 * `results`. */
GtkWidget *sw_pane_hidden_search_new(const char *name, GtkWidget *results);
void sw_pane_toggle_search(GtkWidget *search);
/* A label for an empty pane, which says what to do next. */
GtkWidget *sw_pane_hint_new(const char *text);

void sw_widget_set_name_for_people(GtkWidget *widget, const char *name);
void sw_widget_set_css_class(GtkWidget *widget, const char *css_class, bool is_on);
/* Takes a new popover, shows it at `at` (NULL: all of `anchor`), and frees it once it is closed. */
void sw_popover_show_once(GtkWidget *popover, GtkWidget *anchor, const GdkRectangle *at);
/* The same for a menu, which it takes. A place without a size is the pointer's. */
void sw_menu_show_once(GMenu *menu, GtkWidget *anchor, const GdkRectangle *at);
/* Where `widget` is in `ancestor`. */
GdkRectangle sw_widget_area_in(GtkWidget *widget, GtkWidget *ancestor);
