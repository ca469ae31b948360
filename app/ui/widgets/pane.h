/* The small parts that the side panes are made of. */
#pragma once

#include "app/ui/widgets/widgets.h"

/* Makes `pane` a column in the side panes' style. */
void sw_pane_init(GtkBox *pane, const char *css_class);
/* Scrolls `content` in the room that is left, with `hint` above its middle. */
GtkWidget *sw_pane_body_new(GtkWidget *content, GtkWidget *hint);
/* A row with the title, to which buttons are appended. */
GtkWidget *sw_pane_heading_new(const char *title);
/* Appends a button for a command that is installed on `pane`, and returns it. */
GtkWidget *sw_pane_add_command(GtkWidget *heading, GtkWidget *pane, const char *action,
                               const char *icon);
/* An icon button in the panes' size. */
GtkWidget *sw_pane_button_new(const char *icon, const char *name);
GtkWidget *sw_pane_search_new(const char *name);
/* A search field that is hidden until it is toggled. Escape hides it, and Down or Enter go on to
 * `results`. */
GtkWidget *sw_pane_hidden_search_new(const char *name, GtkWidget *results);
void sw_pane_toggle_search(GtkWidget *search);
/* A label for an empty pane, which says what to do next. */
GtkWidget *sw_pane_hint_new(const char *text);
