/* F1. Widgets say what the manual has about them and all inside them, and the key opens what is
 * nearest: under the pointer if that moved after the last key, else at the focus. An entry, such as
 * a node's, goes before the topic of a whole pane. */
#pragma once

#include "app/help/topics.h"

#include <gtk/gtk.h>

/* Returns nowhere to leave it to the widgets around. */
typedef SwManualPlace SwHelpFinder(gpointer user, bool is_pointed_at);

/* Returns `widget`. */
GtkWidget *sw_help_set_topic(gpointer widget, SwTopic topic);
void sw_help_set_finder(gpointer widget, SwHelpFinder *find, gpointer user);
void sw_help_set_property(gpointer widget, const SwProp *prop); /* As for sw_property_entry(). */

/* Has a window follow the pointer and the keys, for sw_help_show(). */
void sw_help_listen(GtkWidget *window);
/* The same for a dialog, which also gets the key and a topic. */
void sw_help_install(gpointer dialog, SwTopic topic);
/* The key alone, for a popover, which closes. */
void sw_help_install_key(GtkWidget *popover);

void sw_help_show(GtkWidget *window);
void sw_help_show_for(GtkWidget *widget); /* As if it had the focus. */
